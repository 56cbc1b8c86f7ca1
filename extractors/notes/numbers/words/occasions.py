"""Words that say when a vital sign was taken, or that it never was."""

from clinrules.extractors.notes.numbers.words import phrases

TRIAGE = phrases("""
    triage, at triage, in triage, on arrival, upon arrival, at arrival, arrival, o/a, o/e, on exam,
    on examination, on assessment, on presentation, here, in ed, in the ed, in er, in the er,
    ed vitals, in department, in the department, in the emergency department, in resus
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
    by crew, ambulance, ambo, hems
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
    previously, ago, as high as, as low as, max, peak, peaked, highest, lowest
""")
# A reading in the same clause as one of these may be the reason for the visit.
STORY = phrases("""
    sent, referred, referral, dentist, dental, pharmacy, pharmacist, chemist, drug store, kiosk,
    health fair, screening, physical with, day care, home cuff, home monitor, has had, nights ago,
    days ago, crept up
""")
BASELINE = phrases("""
    baseline, at baseline, usual, usually, normally, typically, normal for him, normal for her,
    his normal, her normal, lives at, always runs
""")
LIMIT = phrases("""
    if, unless, should, target, targets, targeting, goal, aim, aiming, keep, to maintain, titrate,
    hold for, call for, return for, notify, watch for, for any, threshold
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

# Only these may stand between a cue and the reading that it surely describes.
FILLERS = phrases("""
    a, an, the, her, his, their, my, its, he, she, they, it, pt, patient, pt's, patient's, where,
    when, is, was, were, are, has, had, have, of, for, at, on, in, to, be, as, from, around, about,
    vs, vitals, vital signs, obs, observations, reading, readings, report, reports, reported,
    states, stated, found, noted, recorded, measured, got, obtained, took, checked, showed, shows,
    initial, initially, first, today, oral, rectal, axillary, poc, capillary, resting, runs, sits
""")
TRAILING_FILLERS = phrases("""
    on, at, in, the, her, his, is, are, an, hour, taken, measured, recorded, today
""")
