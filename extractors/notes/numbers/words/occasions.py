"""Words that say when a vital sign was taken, or that it never was."""

from clinrules.extractors.notes.numbers.words import phrases

TRIAGE = phrases("""
    triage, at triage, in triage, on arrival, upon arrival, at arrival, arrival, o/a, o/e, on exam,
    on examination, on assessment, on presentation, here, in ed, in the ed, in er, in the er,
    ed vitals, in department, in the department, in the emergency department, in resus,
    on our monitor, for us, for me, ed obs, ed vs, er vitals, at the door, at the desk, ours,
    we got, we get, our vitals, our obs
""")
NOW = phrases("now, currently, current, at present, presently, latest, at handover")
REPEAT = phrases("""
    repeat, repeated, rpt, re check, re checked, re assessment, re assessed, re taken, re vitals,
    on repeat, on re check, on re assessment, second set, 2nd set, later, after, post neb,
    post treatment, post bolus
""")
CREW = phrases("""
    ems, per ems, by ems, with ems, for ems, emt, medic, medics, per medics, paramedic, paramedics,
    per paramedics, by paramedics, with paramedics, for paramedics, crew, per crew, with crew,
    by crew, ambulance, ambo, hems, for crew, for the crew, with the crew, for medics, with medics,
    c ems
""")
PREHOSPITAL = phrases("""
    on scene, at scene, at the scene, on the scene, scene, en route, in route, in the field,
    in field, field, pre hospital, in the ambulance, in ambulance, during transport, in transit,
    on ems arrival, on their arrival, on crew arrival, on our arrival, pta, prior to arrival,
    before arrival
""")
EARLIER = phrases("""
    home, at home, clinic, in clinic, at clinic, at the clinic, in the clinic, urgent care,
    at urgent care, at uc, gp, at gp, at the gp, at her gp, at his gp, pcp, at pcp, office,
    in the office, at the office, at school, at daycare, at nursery, at work, at dialysis,
    at the pharmacy, at pharmacy, at the facility, at facility, at snf, at the nursing home,
    at nursing home, at the care home, outside hospital, at osh, earlier, yesterday, last night,
    last evening, overnight, this morning, this am, last week, last month, last visit, previous,
    previously, ago, as high as, as low as, max, peak, peaked, highest, lowest, at day care
""")
# Unlike the words above, these never make the only reading of a sign an earlier one.
ELSEWHERE = phrases("""
    snf, facility, nursing home, care home, ltc, alf, assisted living, rehab, per staff, osh,
    outside ed, sending, referring, transfer vitals, am vitals, am obs, morning vitals, morning obs,
    morning, last vitals, last obs, last set, last recorded, prior vitals, school nurse,
    home health, walk in centre, vitals at, vitals from, obs at, obs from
""")
# A reading in the same clause as one of these may be the reason for the visit.
STORY = phrases("""
    sent, referred, referral, dentist, dental, pharmacy, pharmacist, chemist, drug store, kiosk,
    health fair, screening, home cuff, home monitor, nights ago, days ago, has had, hx of,
    history of, at discharge, her doctor, his doctor
""")
BASELINE = phrases("""
    baseline, at baseline, usual, usually, normally, typically, normal for him, normal for her,
    his normal, her normal, lives at, always runs, always sit, always sits
""")
# These speak of the next reading, never of the last: "T 38.5 repeat HR 90".
ONLY_LEADING = phrases("""
    repeat, repeated, rpt, recheck, rechecked, usually, normally, triage, arrival, current,
    previous, max, peak, highest, home, clinic, office, field, ems, crew, medic, medics, paramedic,
    paramedics, ambulance, gp, pcp, after
""")
# These, like every cue of several words, may close the thought before: "ill since yesterday".
ADVERBS = phrases("earlier, yesterday, overnight, previously, ago, normally")
DENIAL = phrases("no, not, never, denies, denied, without")
DENIAL_FILLERS = phrases("""
    or, nor, any, been, documented, known, further, more, recent, recurrent, sustained, persistent,
    true, high, having, running, measuring
""")

# Only these may stand between a cue and the reading that it surely describes.
FILLERS = phrases("""
    a, an, the, her, his, their, my, its, he, she, they, it, pt, patient, pt's, patient's, where,
    when, is, was, were, are, has, had, have, of, for, at, on, in, to, be, as, from, around, about,
    vs, vitals, vital signs, obs, observations, reading, readings, report, reports, reported,
    states, stated, found, noted, recorded, measured, got, obtained, took, checked, showed, shows,
    initial, initially, first, today, oral, rectal, axillary, poc, capillary, resting, runs, sits,
    your
""")
TRAILING_FILLERS = phrases("""
    on, at, in, the, her, his, is, are, an, hour, taken, measured, recorded, today
""")

# Even an exact value is a limit right after one of these.
CONDITIONS = phrases("""
    if, unless, should, target, targets, targeting, goal, goals, aim, aiming, keep, to maintain,
    titrate, hold for, call for, return for, notify, watch for, for any, threshold, when your,
    two of, any of, or more of
""")
# A bound is a limit after one of these, or after one of the verbs as an order.
PROTOCOLS = phrases("""
    criteria, criterion, protocol, pathway, guideline, guidelines, policy, order, orders, order set,
    parameters, limit, limits, alarm settings, thresholds, triggers, exclusions, advice,
    instructions, action plan, sliding scale, reference, ref, normal range, normal ranges,
    normal values, sirs, qsofa, screen negative, screen neg, defined as, prn, as needed,
    return precautions, educated on, education, fires, alarms, bpa
""")
ORDERS = phrases("""
    call, page, contact, inform, notify, escalate, return, come back, come in, attend, go to, seek,
    hold, withhold, give, treat, start, apply, activate, consider, maintain, wean, recheck,
    alert md, alert provider, alert the, report any
""")
# A range is a limit only if its rule has one of these.
RANGES = phrases("""
    target, goal, aim, keep, maintain, titrate, ref, values, protocol, order set, scale, targets,
    targeting, goals, aiming, limits, parameters, range, ranges, reference, settings
""")
# These only look like a condition or an order.
NO_RULES = phrases("""
    unsure if, not sure if, unknown if, unclear if, uncertain if, know if, recall if, remember if,
    asked if, asking if, see if, as if, even if, call from, return visit, in order,
    within normal limits, worse if, better if, hurts if
""")
# One of these turns from the rule to the patient.
HAPPENED = phrases("""
    now, currently, today, tonight, met, meets, meeting, positive, pos, called, notified, started,
    initiated, activated, triggered, gave, took, taking, found, was, were, been, had, dropped,
    spiked, needs, needing, requiring, but
""")
