"""What vital signs are called, and the words that stand between a label and its value."""

from clinrules.extractors.notes.numbers.words import phrases

# Whatever number follows one of these is the sign.
NAMES = {
    "heart_rate": phrases("""
        hr, h.r, h/r, heart rate, heart rates, heart beat, pulse, pulse rate, ventricular rate
    """),
    "respiratory_rate": phrases("""
        rr, r.r, r/r, resp, resps, resp rate, resp. rate, respiration, respirations,
        respiration rate, respiratory rate, breathing rate, rate of breathing
    """),
    "blood_pressure": phrases("""
        bp, bps, b.p, b/p, nibp, nbp, blood pressure, blood pressures,
        sbp, systolic, systolic bp, systolic pressure, systolic blood pressure, bp systolic
    """),
    "diastolic_bp": phrases("""
        dbp, diastolic, diastolic bp, diastolic pressure, diastolic blood pressure, bp diastolic
    """),
    "spo2": phrases("""
        sp o2, sp02, sao2, sa02, sats, o2 sat, o2 sats, 02 sat, 02 sats, o2 saturation,
        saturation, saturations, oxygen sat, oxygen sats, oxygen saturation, oxygen saturations,
        oxygen level, oxygen levels, o2 level, pulse ox, pulse oximetry, pulse oximeter, pulse o2,
        oximetry, oximeter, pox, satting, sating
    """),
    "temperature_c": phrases("""
        temp, temps, tmp, tempc, tempf, temperature, temperatures, t max, max temp,
        maximum temperature, t current
    """),
    "gcs": phrases("""
        gcs, glasgow coma scale, glasgow coma score, glasgow coma, glasgow score, coma score,
        coma scale
    """),
    "glucose_mg_dl": phrases("""
        glucose, blood glucose, blood sugar, blood sugars, bg, bgl, bgls, bsl, bsls, bm, cbg, fsbs,
        fsbg, fsg, rbs, rbg, gluc, glu, accu check, accu chek, finger stick, dexi, d stick, poc bg,
        glucometer, grbs
    """),
}

# These have other meanings too, so the number must look like the sign.
HINTS = {
    "heart_rate": phrases("""
        p, pr, rate, tachy, tachycardia, tachycardic, brady, bradycardia, bradycardic, sinus tach,
        sinus rhythm, nsr, svt, rvr, afib, a fib, af, apical, rhythm, tach, vt, flutter,
        heart block, racing, heart, heart rte, ap
    """),
    "respiratory_rate": phrases("""
        r, breathing, respiratory, tachypnea, tachypneic, tachypnoea, tachypnoeic
    """),
    "blood_pressure": phrases("pressure, pressures, hypotensive, hypertensive, hypotension, sys"),
    "spo2": phrases("""
        sat, o2, ox, sp, spo, oxygen, hypoxic, hypoxia, hypoxemic, desat, desats, desatting,
        desatted, desaturated, desaturates, desaturating, desaturation, saturating, sp2, so2, s02
    """),
    "temperature_c": phrases("""
        t, tm, fever, fevers, febrile, afebrile, afeb, pyrexia, pyrexial, apyrexial, hypothermic,
        spiked, spiking, thermometer, hyperthermic, tem, tempt
    """),
    "diastolic_bp": phrases("dia, dias"),
    "gcs": phrases("glasgow"),
    "glucose_mg_dl": phrases("""
        bs, fs, sugar, sugars, hypoglycemia, hypoglycemic, hypoglycaemia, hypoglycaemic,
        hyperglycemia, hyperglycemic, hyperglycaemia, hyperglycaemic, poc, cgm, dexcom
    """),
}

# The number after one of these could pass for a vital sign or an age, and is neither.
DECOYS = phrases("""
    fhr, fht, fhts, fh, fetal hr, fetal heart rate, fetal heart beat, fetal heart tones,
    fetal pulse, fetal tachycardia, fetal bradycardia, foetal hr, foetal heart rate, baby's hr,
    pulse pressure, map, mean arterial pressure, eye pressure, intraocular pressure, iop, fio2,
    fi02, etco2, pao2, po2, ef, ejection fraction, tbsa, a1c, hba1c, peak flow, pefr, weight, wt,
    height, ht, bmi, acuity, va, vision, apgar, apgars, moca, mmse, mrn, last bm, chicken pox,
    flow rate, infusion rate, drip rate, sed rate, vent rate, room temp, room temperature,
    water temp, water temperature, air temperature, ambient temp, ambient temperature, outside temp,
    outside temperature, heat index, foley, catheter, troponin t, trop t, fev1, lvef, hct, ast/alt,
    alt/ast, bun/cr, i/o, dob, badge, intake/output, i&o
""")
# So is a plain whole number after one of these, or after a place.
SCALES = phrases("""
    braden, morse, phq, gad, ciwa, ciwa ar, cows, nihss, nih, epds, audit, esi, news, mews, pews,
    risk score
""")
PLACES = phrases("bed, bay, rm, room, chair, cubicle, hall, ward, apt, suite, address")
# One slip of the fingers in one of these still makes a label, unless it makes a word.
MISTYPED = phrases("""
    pulse, temp, temperature, resp, resps, respirations, respiratory, sats, spo2, saturation,
    oxygen, gcs, glucose, sugar, pressure, systolic, diastolic
""")
NOT_MISTYPED = phrases("reps, ress")
# A bare number after one of these is no age.
SCORES = phrases("""
    score, scale, risk, total, level, count, number, fever of, titer, order of, diameter
""")

# Under these labels a small whole number is in mmol/L.
BRITISH_GLUCOSE = phrases("bm, bgl, bgls, bsl, bsls, cbg")
# These temperatures are the highest of the illness so far.
PEAK_TEMPERATURE = phrases("t max, tm, max temp, maximum temperature")
# These readings may be part of the story rather than of the examination.
STORY_LABELS = phrases("""
    fever, fevers, temps, temperatures, spiked, spiking, thermometer, sugars, blood sugars
""")

VITALS = phrases("vs, v/s, vss, vitals, vital signs, obs, observations, tpr")

ROUTES = phrases("""
    oral, orally, po, rectal, rectally, pr, axillary, ax, axilla, tympanic, tymp, temporal, core,
    ear, forehead
""")
VENTILATED = phrases("vent, vented, ventilated, ventilator, intubated, tubed, bagged, bvm")
HIGH_FLOW = phrases("""
    cpap, bipap, niv, high flow, hi flow, hfnc, hfno, optiflow, airvo, vapotherm, venturi
""")
DEVICES = (
    *HIGH_FLOW,
    *phrases("""
        nc, n/c, np, cannula, nasal cannula, nasal prongs, nasal specs, nrb, nrbm, nrm,
        non rebreather, non rebreathe, mask, face mask, simple mask, oxymask, fm, trach collar, o2,
        oxygen
    """),
)
OXYGEN = (*VENTILATED, *DEVICES, *phrases("ra, r/a, oa, ora, room air, air"))
HOME_OXYGEN = phrases("""
    home, baseline, usual, usually, normally, normal, regular, chronic, chronically, always, wears,
    uses, depends, dependent, ltot, night, nightly, nocturnal, qhs, hs
""")
# Litres beside one of these are not oxygen.
FLUIDS = phrases("""
    ns, nss, lr, saline, ringers, hartmanns, crystalloid, plasmalyte, fluid, fluids, ivf, iv, bolus,
    bolused, infused, wide open, pressure bag, water, urine, output, uop, voided, drained, removed,
    drank, drinks, drinking, blood loss, ebl, vomited, soda, beer, wine, vodka, dialysate,
    restriction
""")
# An unlabelled number before one of these is no saturation or temperature.
OTHER_MEASURES = phrases("""
    of, o2, oxygen, fio2, burn, burns, burned, body, better, improved, improvement, relief,
    stenosis, blockage, blocked, occlusion, effaced, paced, bmi, hct, gestation, predicted, pred,
    bsa
""")
PER_MINUTE = phrases("per min, per minute, a minute, a min, each minute")

# A value can follow one of these, whatever stands between it and the label.
VERBS = phrases("""
    is, was, are, were, of, at, to, reads, read, reading, showed, shows, showing, measured,
    measures, measuring, recorded, registered, reached, remains, remained, as, now, been, said, its,
    it's, says
""")
COMPARISONS = phrases("""
    over, above, under, below, greater than, less than, more than, higher than, lower than, exceeds,
    exceeding, exceed, at least
""")
# Any run of these may stand between a label and its value.
LINKS = (
    *VERBS,
    *ROUTES,
    *OXYGEN,
    *phrases("""
        a, an, the, in, on, by, via, from, has, had, be, it, she, he, her, his, their, which, about,
        around, approx, approximately, roughly, only, just, still, again, between, up, down, low,
        mid, high, upper, lower, elevated, raised, dropped, dropping, drops, fell, falling, rose,
        rising, dipped, spiked, peaked, increased, decreased, improved, running, runs, run, ran,
        today, hi, near, sits, sitting, standing, lying, supine, resting, ranging, hovering,
        holding, level, levels, score, scored, total, value, result, rate, check, checked, taken,
        noted, found, regular, reg, irregular, irreg, irregularly, weak, thready, strong, bounding,
        rapid, fast, slow, shallow, labored, laboured, unlabored, even, stable, normal, radial,
        manual, left, right, l, r, arm, poc, bedside, capillary, random, monitor, bpm, mmhg, c, f,
        got, beating, going, good, fine, ok, dips, dipping
    """),
)
# After one of these the sentence has left the label behind.
CHANGES_OF_SUBJECT = phrases("""
    and, but, or, since, for, age, aged, room, outside, outdoors, weighs, dose, medication,
    medications, meds, pills, tablets, cuff, gel, number, not, no, unable, unobtainable, pain
""")
# These bring in a further value under the same label.
CHANGES = phrases("""
    now, then, currently, repeat, repeated, recheck, rechecked, rpt, later, from, was, here, today,
    up to, down to, improved to, improving to, improves to, increased to, increasing to, rose to,
    rising to, dropped to, dropping to, drops to, fell to, falling to, decreased to, settled to,
    settling to, slowed to, recovered to, declined to, climbed to, it is, it's, its
""")

PAIN_SCALES = phrases("""
    pain score, pain scale, pain level, pain rating, pain severity, pain intensity, severity,
    nrs, nprs, vas, flacc, faces, wong baker
""")
PAIN_RATINGS = phrases("rates, rated, rating, scores, scored, scoring, puts")
PAIN = phrases("""
    pain, pains, painful, ache, aches, aching, headache, discomfort, cp, ha, sore, cramps,
    cramping, burning, pressure, tightness, hurts
""")
# What comes before "3/10" when it is a date or a score of something else.
NOT_PAIN = phrases("""
    on, since, until, dated, date, dob, lmp, edd, due, seen, discharged, admitted, fell, nausea,
    anxiety, mood, itch, itching, fatigue, dyspnea, breathlessness, amt, amts, stress, last dose,
    tdap, tetanus, appt, appointment, scheduled
""")
