# Results that a note quotes. The ranges are wide, since a number with no unit may be in another, or be a dose.
# A mineral's bare name is no label: "losartan potassium 50" is a drug.
facts:
  potassium_result:
    label: Potassium
    type: number
    labels: [K, serum potassium, potassium level, potassium of, potassium is, potassium was]
    unit: mmol/L
    other_units: {mEq/L: 1}
    range: [0, 1000]
  sodium_result:
    label: Sodium
    type: number
    labels: [Na, serum sodium, sodium level, sodium of, sodium is, sodium was]
    unit: mmol/L
    other_units: {mEq/L: 1}
    range: [0, 1000]
  calcium_result:
    label: Calcium
    type: number
    labels: [corrected Ca, corrected calcium, Ca level, serum calcium, calcium level, calcium of, calcium is, calcium
      was]
    unit: mg/dL
    other_units: {mmol/L: 0.2495}
    range: [0, 5000]
  ionized_calcium_result:
    label: Ionized calcium
    type: number
    labels: [iCa, ionized calcium, ionised calcium, ionized Ca, ionised Ca]
    unit: mmol/L
    other_units: {mg/dL: 4.008}
    range: [0, 100]
  bicarbonate_result:
    label: Bicarbonate
    type: number
    labels: [HCO3, bicarb, serum bicarbonate, bicarbonate level]
    unit: mmol/L
    other_units: {mEq/L: 1}
    range: [0, 5000]
  ph_result:
    label: Blood pH
    type: number
    labels: [blood pH, venous pH, arterial pH, VBG pH, ABG pH, gas pH]
    range: [0, 14]
  lactate_result:
    label: Lactate
    type: number
    labels: [lactate, lactic acid, lactic]
    unit: mmol/L
    other_units: {mg/dL: 9.008}
    range: [0, 1000]
  creatinine_result:
    label: Creatinine
    type: number
    labels: [Cr, creat, creatinine]
    unit: mg/dL
    other_units: {µmol/L: 88.42}
    range: [0, 5000]
  hemoglobin_result:
    label: Hemoglobin
    type: number
    labels: [Hb, Hgb, hemoglobin, haemoglobin]
    unit: g/dL
    other_units: {g/L: 10}
    range: [0, 300]
  platelets_result:
    label: Platelets
    type: number
    labels: [plt, plts, platelets, platelet count]
    unit: x10^9/L
    other_units: {x10^3/µL: 1, K/µL: 1, /µL: 1000, /mm3: 1000}
    range: [0, 5000000]
  inr_result:
    label: INR
    type: number
    labels: [INR]
    range: [0, 1000]
  lithium_result:
    label: Lithium level
    type: number
    labels: [Li level, lithium level, serum lithium]
    unit: mmol/L
    other_units: {mEq/L: 1}
    range: [0, 100]
  digoxin_result:
    label: Digoxin level
    type: number
    labels: [dig level, digoxin level, serum digoxin]
    unit: ng/mL
    other_units: {nmol/L: 1.281}
    range: [0, 1000]
  carboxyhemoglobin_result:
    label: Carboxyhemoglobin
    type: number
    labels: [COHb, SpCO, carboxyhemoglobin, carboxyhaemoglobin]
    unit: '%'
    range: [0, 100]
  methemoglobin_result:
    label: Methemoglobin
    type: number
    labels: [MetHb, methemoglobin, methaemoglobin]
    unit: '%'
    range: [0, 100]
  eye_pressure_result:
    label: Pressure in the eye
    type: number
    labels: [IOP, intraocular pressure, eye pressure, tonometry, Tonopen, Tono-Pen]
    unit: mmHg
    range: [0, 200]
