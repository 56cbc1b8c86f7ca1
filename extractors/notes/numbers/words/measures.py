"""Number words and units."""

from clinrules.extractors.notes.numbers.words import phrases

ONES = phrases("zero, one, two, three, four, five, six, seven, eight, nine")
TEENS = phrases(
    "ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen"
)
TENS = phrases("twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety")
DECADES = phrases("twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties")
ORDINALS = phrases("first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth")

HOURS = phrases("hour, hours, hrs")
DAYS = phrases("day, days")
WEEKS = phrases("week, weeks, wk, wks")
MONTHS = phrases("month, months, mo, mos, mon, mth, mths, mnth, mnths")
YEARS = phrases("year, years, yr, yrs")
TIMES = (*HOURS, *DAYS, *WEEKS, *MONTHS, *YEARS)

FEET = phrases("foot, feet, ft")
METRES = phrases("m, metre, metres, meter, meters, mtr, mtrs")
STOREYS = phrases("storey, storeys, story, stories, floor, floors")

# A number followed by one of these is not a vital sign.
FOREIGN_UNITS = (
    *TIMES,
    *phrases("""
        minute, minutes, mins, volt, volts, seconds, secs, ms, msec, nights, ago, o'clock, yo, y/o,
        y.o, yom, yof, mg, mcg, ug, gm, gram, grams, ml, mls, cc, units, iu, meq, lpm, l/min, litre,
        litres, liter, liters, tab, tabs, tablet, tablets, pills, puffs, doses, joules, kg, kgs,
        kilos, lb, lbs, pounds, oz, cm, mm, inch, inches, ft, feet, metres, meters, mph, km, miles,
        gauge, fr, french, lead, times, episodes, quadrants, stairs, steps, tbsa, pads, pack year,
        pack years, pk yr, ppd, m.p.h
    """),
)
# These could also begin the next item ("RR 24 L base dull"), so they count only after an odd value.
SHORT_UNITS = phrases("d, h, m, w, y, g, l, u, x, am, pm, min, sec, st, nd, rd, th")
