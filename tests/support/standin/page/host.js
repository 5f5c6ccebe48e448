/** DSH loads a package's page half only through a host half. */
export function apply() {}
