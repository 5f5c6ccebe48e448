- insert:
    - id: sextant
      name: dsh-sextant

# A patch replaces a row's whole config, so DSH's fetch provider is restated.
- id: web
  config:
    searchProvider: sextant
    fetchProvider: http
