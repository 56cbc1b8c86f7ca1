# Other reasons for a visit.
reader: findings
facts:
  medication_refill:
    label: Prescription refill
    means: Ran out of or lost medicine, or wants a prescription.
    implies: [complaint]
  wound_check:
    label: Wound check
    means: Suture or staple removal, a dressing change or a recheck.
    implies: [complaint]
  administrative_visit:
    label: Paperwork, screening or vaccine
    means: A note, form, routine check, test result or vaccination.
    implies: [complaint]
  device_problem:
    label: Problem with a tube or device
    means: A catheter, feeding tube, line, drain or cast that is blocked, out or broken.
    implies: [complaint, usual_simple_procedure]
  postoperative_problem:
    label: Problem after surgery
    means: Pain, swelling or another concern after a recent operation.
    implies: [complaint, usual_labs, usual_consult]
  other_complaint:
    label: Another complaint
    means: A medical reason for the visit that no other finding names, such as hiccups, hoarseness or weight loss.
    implies: [complaint, usual_labs]
