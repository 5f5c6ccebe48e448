- insert:
    - id: sextant
      name: dsh-sextant
