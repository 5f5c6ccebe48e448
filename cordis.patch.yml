- insert:
    - id: sextant
      name: dsh-sextant
    # Hands web_search back when the row above is disabled.
    - id: sextant-standby
      name: dsh-sextant/standby

# A patch replaces a row's whole config, so DSH's fetch provider is restated.
- id: web
  config:
    searchProvider: sextant
    fetchProvider: http
