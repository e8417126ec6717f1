# Stands in for mail.yaml when no mail server is set.
- route:
    id: announce
    from:
      uri: direct:announce
      steps:
        - setBody:
            constant: ""
