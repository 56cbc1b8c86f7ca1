# Limits that depend on age. Each band takes its lower edge, and the first month is 28 days (project defaults).
tables:
  # A value above these is high risk; one equal to them is not.
  high_risk:
    by: age_years
    source: ESI Handbook v5, Fig. 6-1
    rows:
      - {from: 0, label: under 1 month, heart_rate: 190, respiratory_rate: 60}
      - {from: 28 days, label: 1 to 12 months, heart_rate: 180, respiratory_rate: 55}
      - {from: 1, label: 1 to 3 years, heart_rate: 140, respiratory_rate: 40}
      - {from: 3, label: 3 to 5 years, heart_rate: 120, respiratory_rate: 35}
      - {from: 5, label: 5 to 12 years, heart_rate: 120, respiratory_rate: 30}
      - {from: 12, label: 12 to 18 years, heart_rate: 100, respiratory_rate: 20}
      - {from: 18, label: 18 years and over, heart_rate: 100, respiratory_rate: 20}
  far_too_fast:
    by: age_years
    source: Project default, 20% over the limits of Handbook v5, Fig. 6-1
    rows:
      - {from: 0, label: under 1 month, heart_rate: 228, respiratory_rate: 72}
      - {from: 28 days, label: 1 to 12 months, heart_rate: 216, respiratory_rate: 66}
      - {from: 1, label: 1 to 3 years, heart_rate: 168, respiratory_rate: 48}
      - {from: 3, label: 3 to 5 years, heart_rate: 144, respiratory_rate: 42}
      - {from: 5, label: 5 to 12 years, heart_rate: 144, respiratory_rate: 36}
      - {from: 12, label: 12 years and over, heart_rate: 120, respiratory_rate: 24}
  far_too_slow:
    by: age_years
    source: Project default; under 12 years, 20% under the normal range of Handbook v5, Table 6-1
    rows:
      - {from: 0, label: under 1 month, heart_rate: 72, respiratory_rate: 28}
      - {from: 28 days, label: 1 to 12 months, heart_rate: 72, respiratory_rate: 24}
      - {from: 1, label: 1 to 3 years, heart_rate: 64, respiratory_rate: 17.6}
      - {from: 3, label: 3 to 5 years, heart_rate: 52, respiratory_rate: 14.4}
      - {from: 5, label: 5 to 12 years, heart_rate: 56, respiratory_rate: 12.8}
      - {from: 12, label: 12 years and over, heart_rate: 40, respiratory_rate: 10}
  # A heart rate outside these, with poor perfusion, is level 1.
  unstable_pulse:
    by: age_years
    source: Project default; under 12 years, the normal range of Handbook v5, Table 6-1
    rows:
      - {from: 0, label: under 1 month, slowest: 90, fastest: 190}
      - {from: 28 days, label: 1 to 12 months, slowest: 90, fastest: 180}
      - {from: 1, label: 1 to 3 years, slowest: 80, fastest: 140}
      - {from: 3, label: 3 to 5 years, slowest: 65, fastest: 120}
      - {from: 5, label: 5 to 12 years, slowest: 70, fastest: 120}
      - {from: 12, label: 12 years and over, slowest: 50, fastest: 150}
  # A systolic pressure below this is hypotension. From 1 to 10 years it is 70 plus twice the age.
  hypotension:
    by: age_years
    source: Project default (Handbook v5, Ch. 3, gives no number)
    rows:
      - {from: 0, label: under 1 month, systolic_bp: 60}
      - {from: 28 days, label: 1 to 12 months, systolic_bp: 70}
      - {from: 1, label: 1 year, systolic_bp: 72}
      - {from: 2, label: 2 years, systolic_bp: 74}
      - {from: 3, label: 3 years, systolic_bp: 76}
      - {from: 4, label: 4 years, systolic_bp: 78}
      - {from: 5, label: 5 years, systolic_bp: 80}
      - {from: 6, label: 6 years, systolic_bp: 82}
      - {from: 7, label: 7 years, systolic_bp: 84}
      - {from: 8, label: 8 years, systolic_bp: 86}
      - {from: 9, label: 9 years, systolic_bp: 88}
      - {from: 10, label: 10 years and over, systolic_bp: 90}
  # The edges of the normal range that `high_risk` does not give. safety/vital_signs.yaml starts from them.
  lowest_normal:
    by: age_years
    source: ESI Handbook v5, Table 6-1; for adults, whom it leaves out, a project default
    rows:
      - {from: 0, label: under 1 month, heart_rate: 90, respiratory_rate: 35, systolic_bp: 67}
      - {from: 28 days, label: 1 to 12 months, heart_rate: 90, respiratory_rate: 30, systolic_bp: 72}
      - {from: 1, label: 1 to 3 years, heart_rate: 80, respiratory_rate: 22, systolic_bp: 86}
      - {from: 3, label: 3 to 5 years, heart_rate: 65, respiratory_rate: 18, systolic_bp: 89}
      - {from: 5, label: 5 to 12 years, heart_rate: 70, respiratory_rate: 16, systolic_bp: 90}
      - {from: 12, label: 12 years and over, heart_rate: 60, respiratory_rate: 12, systolic_bp: 100}
  highest_normal:
    by: age_years
    source: ESI Handbook v5, Table 6-1; for adults, whom it leaves out, a project default
    rows:
      - {from: 0, label: under 1 month, systolic_bp: 84}
      - {from: 28 days, label: 1 month to 3 years, systolic_bp: 104}
      - {from: 3, label: 3 to 5 years, systolic_bp: 112}
      - {from: 5, label: 5 to 12 years, systolic_bp: 115}
      - {from: 12, label: 12 years and over, systolic_bp: 130}
