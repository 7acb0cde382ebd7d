# Tells the people on duty about clouds. Runs beside any template that publishes verifiedNodes or shadedNodes,
# as the three cloud templates do.
application: cloud-alerts
description: Who is told when a cloud passes over the plant

events:
  Cloud:
    extends: InterimResult
    attributes:
      shaded: {type: list of string, field: [verifiedNodes, shadedNodes]}

patterns:
  shading:
    inputs:
      panels: {type: integer, name: number of panels, min: 1, default: 2}
      silence: {type: duration, name: silence interval, default: 15m}
    outputs:
      cloud: {type: integer, name: number of the cloud}
      count: {type: integer, name: number of shaded panels}
      shaded: {type: list of string, name: shaded panels}
    per: situation
    on: Cloud
    if: count(shaded) >= $panels
    signal: {cloud: situation, count: count(shaded), shaded: shaded}
    silence: $silence

spaces:
  clouds:
    name: Clouds
    businessPatterns:
      cloud-shades:
        name: A cloud shades panels
        pattern: shading
        text: if a cloud shades at least {panels} panels
        fixed: {silence: 0s}
      cloud-shades-with-silence:
        name: A cloud shades panels, with a silence interval
        pattern: shading
        text: if a cloud shades at least {panels} panels, at most once in {silence}
    prepared:
      - if: [cloud-shades, cloud-shades-with-silence]
        do: [notify, log]
        with:
          message: {text: "Cloud {cloud} shades {count} panels: {shaded}"}
    templates:
      tell-me:
        name: Tell me about clouds
        if: cloud-shades
        then: {do: notify, with: {to: me}}

rules:
  cloud-over-panels:
    name: Cloud over the plant
    if: cloud-shades
    with: {panels: 2}
    then: {do: notify, with: {to: everyone}}
