# Who the patient is. With no stated age the limits are an adult's, and a description stands in for the age.
derived:
  child_of_unstated_age:
    label: A child whose age is not stated
    when:
      all: [age_years is not stated, any: [described_as_child, described_as_newborn]]
  newborn_of_unstated_age:
    label: A newborn whose age is not stated
    when:
      all: [age_years is not stated, described_as_newborn]
  young_infant:
    label: Under 90 days old
    when:
      any: [age_years < young_infant_age, newborn_of_unstated_age]
  infant:
    label: Under 1 year old
    when:
      any: [age_years < infant_age, newborn_of_unstated_age]
  infant_or_toddler:
    label: Under 3 years old
    when:
      any: [age_years < toddler_age, newborn_of_unstated_age]
  child:
    label: Under 18 years old
    when:
      any: [age_years < adult_age, child_of_unstated_age]
  teen_or_adult:
    label: 12 years old or more
    when:
      all: [age_years >= adult_pulse_age, not child_of_unstated_age]
  elderly:
    label: 65 years old or more
    when:
      any: [age_years >= elderly_age, all: [age_years is not stated, described_as_elderly]]
  may_have_ovaries:
    label: May have ovaries
    when:
      any: [sex is not stated, sex != male]
  could_be_pregnant:
    label: Could be pregnant
    when:
      all: [may_have_ovaries, age_years >= childbearing_from, age_years <= childbearing_until]
  # The weeks in a baby's note are those of its own birth, so they count only in a patient who could be pregnant.
  pregnant_now:
    label: Pregnant
    when:
      any: [pregnant, all: [gestation_weeks is stated, could_be_pregnant, not child_of_unstated_age]]
  recently_gave_birth:
    label: Postpartum
    when:
      any:
        - postpartum
        - all: [postpartum_weeks is stated, postpartum_weeks <= postpartum_period, could_be_pregnant]
  pregnant_or_postpartum:
    label: Pregnant or postpartum
    when:
      any: [pregnant_now, recently_gave_birth]
  bleeds_easily:
    label: Bleeds easily
    when:
      any: [anticoagulated, bleeding_disorder]
