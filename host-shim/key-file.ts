export async function saveKey(_home: string, _name: string, _value: string | null): Promise<void> {
  throw new Error('this DSH stores no keys')
}
