# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: A fall of 6 m
    facts: {fall: yes, fall_height_m: 6}
    expect: {level: 2, fires: [high-fall]}
  - name: A fall of 5.9 m
    facts: {fall: yes, fall_height_m: 5.9}
    expect: {level: 3, silent: [high-fall]}
  - name: Thrown from a car
    facts: {vehicle_crash: yes, high_energy_mechanism: yes}
    expect: {level: 2, fires: [high-energy-mechanism]}
  - name: A minor crash
    facts: {vehicle_crash: yes}
    expect: {level: 3, fires: [significant-injury], silent: [high-energy-mechanism, injury-unwell]}
  - name: A crash, with a fast pulse
    facts: {vehicle_crash: yes, heart_rate: 110}
    expect: {level: 2, fires: [injury-unwell]}
  - name: A fall at 56, with a fast pulse
    facts: {age_years: 56, fall: yes, heart_rate: 104}
    expect: {level: 2, fires: [injury-unwell]}
  - name: A fall at 55, with a fast pulse
    facts: {age_years: 55, fall: yes, heart_rate: 104}
    expect: {level: 3, silent: [injury-unwell, significant-injury]}
  - name: A fracture with a numb, cold hand
    facts: {fracture: yes, neurovascular_compromise: yes}
    expect: {level: 2, fires: [threatened-limb]}
  - name: Signs of compartment syndrome
    facts: {compartment_syndrome_signs: yes}
    expect: {level: 2, fires: [threatened-limb]}
  - name: An open fracture
    facts: {open_fracture: yes}
    expect: {level: 2, fires: [open-fracture]}
  - name: A closed fracture
    facts: {fracture: yes}
    expect: {level: 3, silent: [threatened-limb, open-fracture]}
  - name: An amputated finger
    facts: {amputation: yes}
    expect: {level: 2, fires: [amputation]}
  - name: Knocked out
    facts: {head_injury: yes, loss_of_consciousness: yes}
    expect: {level: 2, fires: [knocked-out]}
  - name: A head injury on an anticoagulant
    facts: {head_injury: yes, anticoagulated: yes}
    expect: {level: 2, fires: [head-injury-poor-clotting]}
  - name: A knock to the knee with hemophilia
    facts: {limb_injury: yes, bleeding_disorder: yes}
    expect: {level: 2, fires: [injury-bleeding-disorder]}
  - name: A knock to the knee alone
    facts: {limb_injury: yes}
    expect: {level: 3, silent: [injury-bleeding-disorder]}
  - name: A head injury with vomiting
    facts: {head_injury: yes, vomiting: yes}
    expect: {level: 2, fires: [head-injury-vomiting]}
  - name: A minor head injury in an adult
    facts: {head_injury: yes}
    expect: {level: 3, silent: [knocked-out, head-injury-poor-clotting, head-injury-vomiting, child-minor-injury]}
  - name: Intoxicated, with a head injury
    facts: {intoxication: yes, head_injury: yes}
    expect: {level: 2, fires: [intoxicated-injury]}
  - name: Intoxicated alone
    facts: {intoxication: yes}
    expect: {level: 3, silent: [intoxicated-injury]}
  - name: A major burn
    facts: {major_burn: yes}
    expect: {level: 2, fires: [major-burn]}
  - name: Struck by lightning
    facts: {electrical_injury: yes}
    expect: {level: 2, fires: [electrical-injury]}
  - name: A small burn
    facts: {burn: yes}
    expect: {level: 3, silent: [major-burn, electrical-injury]}
  - name: Strangled, and looks well
    facts: {strangulation: yes}
    expect: {level: 2, fires: [strangulation]}
  - name: An assault with no pressure on the neck
    facts: {assault: yes}
    expect: {level: 3, silent: [strangulation]}
  - name: Paint injected into a finger
    facts: {high_pressure_injection: yes}
    expect: {level: 2, fires: [high-pressure-injection]}
  - name: Another small wound
    facts: {wound: yes}
    expect: {level: 3, silent: [high-pressure-injection]}
