# Each limit has a far end, past which a number with no unit is in another unit or is a dose.
# The second windows of hemoglobin and platelets are the same limits in g/L and per µL.
# A calcium from 3.5 to 6 is critical in either unit.
rules:
  - id: critical-potassium
    step: B
    title: A critical potassium
    when:
      all:
        - potassium_result is stated
        - any:
            - all: [potassium_result >= 1, potassium_result < 2.5]
            - all: [potassium_result >= 6.5, potassium_result < 10]
    then: {level: 2}
    because: Potassium of {potassium_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-sodium
    step: B
    title: A critical sodium
    when:
      all:
        - sodium_result is stated
        - any:
            - all: [sodium_result >= 100, sodium_result < 120]
            - all: [sodium_result >= 161, sodium_result < 200]
    then: {level: 2}
    because: Sodium of {sodium_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-calcium
    step: B
    title: A critical calcium
    when:
      all:
        - calcium_result is stated
        - any:
            - all: [calcium_result >= 3.5, calcium_result < 6]
            - all: [calcium_result >= 14, calcium_result < 25]
    then: {level: 2}
    because: Calcium of {calcium_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-ionized-calcium
    step: B
    title: A critical ionized calcium
    when:
      all: [ionized_calcium_result is stated, ionized_calcium_result >= 0.1, ionized_calcium_result < 0.8]
    then: {level: 2}
    because: Ionized calcium of {ionized_calcium_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-bicarbonate
    step: B
    title: A critical bicarbonate
    when:
      all: [bicarbonate_result is stated, bicarbonate_result >= 4, bicarbonate_result < 11]
    then: {level: 2}
    because: Bicarbonate of {bicarbonate_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-ph
    step: B
    title: A critical blood pH
    when:
      all: [ph_result is stated, ph_result >= 6.5, ph_result < 7.2]
    then: {level: 2}
    because: Blood pH of {ph_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-lactate
    step: B
    title: A critical lactate
    when:
      all: [lactate_result is stated, lactate_result >= 4, lactate_result < 30]
    then: {level: 2}
    because: Lactate of {lactate_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-creatinine
    step: B
    title: A critical creatinine
    when:
      all: [creatinine_result is stated, creatinine_result >= 7, creatinine_result < 20]
    then: {level: 2}
    because: Creatinine of {creatinine_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-hemoglobin
    step: B
    title: A critical hemoglobin
    when:
      all:
        - hemoglobin_result is stated
        - any:
            - all: [hemoglobin_result >= 1, hemoglobin_result < 7]
            - all: [hemoglobin_result >= 25, hemoglobin_result < 70]
    then: {level: 2}
    because: Hemoglobin of {hemoglobin_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-platelets
    step: B
    title: A critical platelet count
    when:
      all:
        - platelets_result is stated
        - any:
            - platelets_result < 20
            - all: [platelets_result >= 2000, platelets_result < 20000]
    then: {level: 2}
    because: Platelets of {platelets_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-inr
    step: B
    title: A critical INR
    when:
      all: [inr_result is stated, inr_result >= 9, inr_result < 30]
    then: {level: 2}
    because: INR of {inr_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-lithium
    step: B
    title: A critical lithium level
    when:
      all: [lithium_result is stated, lithium_result >= 2.5, lithium_result < 15]
    then: {level: 2}
    because: Lithium level of {lithium_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-digoxin
    step: B
    title: A critical digoxin level
    when:
      all: [digoxin_result is stated, digoxin_result >= 3, digoxin_result < 50]
    then: {level: 2}
    because: Digoxin level of {digoxin_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-carboxyhemoglobin
    step: B
    title: A critical carboxyhemoglobin
    when:
      all: [carboxyhemoglobin_result is stated, carboxyhemoglobin_result >= 20]
    then: {level: 2}
    because: Carboxyhemoglobin of {carboxyhemoglobin_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-methemoglobin
    step: B
    title: A critical methemoglobin
    when:
      all: [methemoglobin_result is stated, methemoglobin_result >= 20]
    then: {level: 2}
    because: Methemoglobin of {methemoglobin_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: critical-eye-pressure
    step: B
    title: Critical pressure in the eye
    when:
      all: [eye_pressure_result is stated, eye_pressure_result >= 40]
    then: {level: 2}
    because: Pressure in the eye of {eye_pressure_result} is a critical result, even without symptoms.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
