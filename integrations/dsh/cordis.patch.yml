- insert:
    - id: qipai
      name: dsh-plugin-qipai
