# Other reasons for a visit.
reader: findings
facts:
  medication_refill:
    label: Prescription refill
    means: Ran out of or lost medicine, or wants a prescription.
    implies: [complaint]
    codes: {icd10cm: [Z76.0]}
  wound_check:
    label: Wound check
    means: Suture or staple removal, a dressing change or a recheck.
    implies: [complaint]
    codes: {icd10cm: [Z48.0]}
  administrative_visit:
    label: Paperwork, screening or vaccine
    means: A note, form, routine check, test result or vaccination.
    implies: [complaint]
    codes: {icd10cm: [Z00.00, Z02, Z23]}
  device_problem:
    label: Problem with a tube or device
    means: A catheter, feeding tube, line, drain or cast that is blocked, out or broken.
    implies: [complaint, usual_simple_procedure]
    codes: {icd10cm: [K94.23, T83.01, T83.02, T83.03, T83.09]}
  postoperative_problem:
    label: Problem after surgery
    means: Pain, swelling or another concern after a recent operation.
    implies: [complaint, usual_labs, usual_consult]
    codes: {icd10cm: [G89.18, T81.3, T81.4]}
  other_complaint:
    label: Another complaint
    means: A medical reason for the visit that no other finding names, such as hiccups, hoarseness or weight loss.
    implies: [complaint, usual_labs]
