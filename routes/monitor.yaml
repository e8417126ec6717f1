- route:
    id: health
    from:
      uri: platform-http:/health
      parameters: { httpMethodRestrict: "GET,HEAD" }
      steps:
        - bean: { ref: health, method: answer }

- route:
    id: metrics
    from:
      uri: platform-http:/metrics
      parameters: { httpMethodRestrict: GET }
      steps:
        - bean: { ref: metrics, method: answer }
