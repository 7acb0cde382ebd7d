application: worn

events:
  Vibration: {extends: Reading, from: Vibration}

patterns:
  worn:
    on: Vibration
    if: predict("wear", value) > 0.5
    signal: {pump: node}

spaces:
  pumps:
    businessPatterns:
      worn-pump: {pattern: worn, text: if a pump is worn}
    prepared:
      - {if: worn-pump, do: notify, with: {message: {text: "{pump} is worn"}}}

rules:
  worn-pumps:
    if: worn-pump
    then: {do: notify, with: {to: everyone}}
