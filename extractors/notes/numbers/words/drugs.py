"""Words that mark a pair of numbers as the strength of a drug."""

from clinrules.extractors.notes.numbers.words import phrases

# Only a drug of two ingredients has such a strength. Others are known by a stem or by their list.
COMBINATIONS = phrases("""
    hct, hctz, hyzaar, avalide, tenoretic, maxzide, dyazide, zestoretic, ziac, lotrel, azor,
    exforge, caduet, vytorin, entresto, advair, seretide, wixela, airduo, symbicort, breo, relvar,
    dulera, fostair, trelegy, anoro, combivent, insulin, novolin, novolog, novomix, humulin,
    humalog, nph, soliqua, janumet, sinemet, madopar, norco, percocet, vicodin, lortab, apap,
    targin, suboxone, co codamol
""")
STEMS = phrases("""
    sartan, pril, dipine, olol, thiazide, thalidone, statin, gliptin, formin, terol, asone, sonide,
    dopa, codone, orphine
""")
FORMS = phrases("diskus, ellipta, inhub, hfa, inhaler, mix, pen, flexpen, kwikpen, tab, er, xr")
DOSING = phrases("daily, bid, tid, qid, bd, qd, qam, qhs, nightly, twice daily, once daily, puff")
HEADINGS = phrases("meds, medications, medication list, med list, med rec, rx, dh, dhx")
