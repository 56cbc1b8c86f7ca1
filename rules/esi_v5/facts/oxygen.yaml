# Oxygen that is being given. A normal saturation on oxygen is no reassurance.
reader: findings
facts:
  oxygen_given:
    label: On oxygen now
    means: Oxygen by cannula or mask for this illness, or more than the patient's usual. "Room air" denies it.
  high_flow_oxygen:
    label: On high-flow oxygen
    means: A non-rebreather mask or a high-flow cannula.
    implies: [oxygen_given]
  home_oxygen:
    label: Uses oxygen at home
    means: Long-term oxygen.
    codes: {icd10cm: [Z99.81]}
