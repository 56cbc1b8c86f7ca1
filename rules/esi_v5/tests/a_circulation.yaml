# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Cardiac arrest with nothing else known
    facts: {cardiac_arrest: yes, age_years: unknown, heart_rate: unknown, respiratory_rate: unknown, spo2: unknown,
      systolic_bp: unknown, temperature_c: unknown, other_complaint: unknown}
    expect: {level: 1, fires: [cardiac-arrest]}
  - name: No pulse
    facts: {heart_rate: 0}
    expect: {level: 1, fires: [no-circulation]}
  - name: No pressure in a child
    facts: {age_years: 4, heart_rate: 96, respiratory_rate: 22, systolic_bp: 0}
    expect: {level: 1, fires: [no-circulation]}
  - name: In shock
    facts: {needs_immediate_iv_resuscitation: yes}
    expect: {level: 1, fires: [resuscitation]}
  - name: Needs pacing
    facts: {lifesaving_intervention: yes}
    expect: {level: 1, fires: [lifesaving-intervention]}
  - name: Dehydration is not resuscitation
    facts: {dehydration: yes}
    expect: {level: 3, silent: [resuscitation, lifesaving-intervention, cardiac-arrest, no-circulation,
      severe-dehydration]}
  - name: Spurting wound
    facts: {laceration: yes, active_hemorrhage: yes}
    expect: {level: 1, fires: [major-bleeding]}
  - name: Controlled bleeding
    facts: {laceration: yes, active_hemorrhage: no}
    expect: {level: 3, silent: [major-bleeding, amputation]}
  - name: Mottled, with no pressure taken
    facts: {hypoperfusion: yes, systolic_bp: unknown}
    expect: {level: 1, fires: [poor-perfusion]}
  - name: Clammy, with a normal pressure
    facts: {hypoperfusion: yes}
    expect: {level: 1, fires: [poor-perfusion]}
  - name: Pressure 89 and pale
    facts: {systolic_bp: 89, pallor: yes}
    expect: {level: 1, fires: [hypotension-with-hypoperfusion]}
  - name: Pressure 90 and pale
    facts: {systolic_bp: 90, pallor: yes}
    expect: {level: 3, silent: [hypotension-with-hypoperfusion, hypoperfusion]}
  - name: Pressure 89 and pulse 121
    facts: {systolic_bp: 89, heart_rate: 121}
    expect: {level: 1, fires: [hypotension-with-hypoperfusion]}
  - name: Pressure 89 and pulse 120
    facts: {systolic_bp: 89, heart_rate: 120}
    expect: {level: 2, silent: [hypotension-with-hypoperfusion]}
  - name: Pressure 79 alone
    facts: {systolic_bp: 79}
    expect: {level: 1, fires: [profound-hypotension]}
  - name: Pressure 80 alone
    facts: {systolic_bp: 80}
    expect: {level: 2, fires: [hypotension], silent: [profound-hypotension]}
  - name: Pressure 79 at 10 years
    facts: {age_years: 10, heart_rate: 96, respiratory_rate: 22, systolic_bp: 79}
    expect: {level: 1, fires: [profound-hypotension]}
  - name: Pressure 79 at 9 years
    facts: {age_years: 9, heart_rate: 96, respiratory_rate: 22, systolic_bp: 79}
    expect: {level: 2, silent: [profound-hypotension]}
  - name: Pressure 79 with no age
    facts: {age_years: unknown, systolic_bp: 79}
    expect: {level: 1, fires: [profound-hypotension]}
  - name: Pulse 35
    facts: {heart_rate: 35}
    expect: {level: 1, fires: [critically-slow-pulse]}
  - name: Pulse 36
    facts: {heart_rate: 36}
    expect: {level: 2, fires: [very-slow-pulse], silent: [critically-slow-pulse]}
  - name: Pulse 59 at 2 years
    facts: {age_years: 2, heart_rate: 59, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 1, fires: [critically-slow-pulse]}
  - name: Pulse 60 at 2 years
    facts: {age_years: 2, heart_rate: 60, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 2, silent: [critically-slow-pulse]}
  - name: Pulse 59 at 3 years
    facts: {age_years: 3, heart_rate: 59, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, silent: [critically-slow-pulse]}
  - name: Pulse 180
    facts: {heart_rate: 180}
    expect: {level: 1, fires: [critically-fast-pulse]}
  - name: Pulse 179
    facts: {heart_rate: 179}
    expect: {level: 2, fires: [very-fast-pulse], silent: [critically-fast-pulse]}
  - name: Pulse 180 at 12 years
    facts: {age_years: 12, heart_rate: 180}
    expect: {level: 1, fires: [critically-fast-pulse]}
  - name: Pulse 180 at 11 years
    facts: {age_years: 11, heart_rate: 180, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 2, silent: [critically-fast-pulse]}
  - name: Pulse 180 in a baby of unstated age
    facts: {age_years: unknown, described_as_child: yes, heart_rate: 180}
    expect: {level: 2, silent: [critically-fast-pulse]}
  - name: Pulse 160 with near-fainting
    facts: {heart_rate: 160, syncope: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Stabbed in the chest and hypotensive
    facts: {penetrating_trauma: yes, systolic_bp: 86}
    expect: {level: 1, fires: [unstable-penetrating-injury]}
  - name: Stabbed in the chest and stable
    facts: {penetrating_trauma: yes}
    expect: {level: 2, fires: [penetrating-injury], silent: [unstable-penetrating-injury, central-gunshot]}
  - name: Shot in the trunk, and stable
    facts: {penetrating_trauma: yes, gunshot_wound: yes}
    expect: {level: 2, silent: [central-gunshot]}
  - name: Shot in a limb
    facts: {gunshot_wound: yes}
    expect: {level: 2, fires: [penetrating-injury], silent: [central-gunshot]}
  - name: A prolapsed cord
    facts: {cord_prolapse: yes}
    expect: {level: 1, fires: [cord-prolapse]}
  - name: Labor with no prolapse
    facts: {pregnant: yes, labor: yes}
    expect: {level: 2, silent: [cord-prolapse]}
