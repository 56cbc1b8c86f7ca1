"""Words for the patient, for other people, and for events that have numbers of their own."""

from clinrules.extractors.notes.numbers.words import phrases

FEMALE = phrases("female, woman, girl, lady, fem")
MALE = phrases("male, man, boy, gentleman, gent, guy, lad, bloke")
FEMALE_TITLES = phrases("mrs, ms, miss")
MALE_TITLES = phrases("mr")
FEMALE_PRONOUNS = phrases("she, her, hers, herself, shes")
MALE_PRONOUNS = phrases("he, him, his, himself, hes")
PATIENTS = phrases("""
    patient, pt, infant, baby, newborn, neonate, toddler, child, kid, teen, teenager, adolescent,
    adult
""")
# These may stand between an age and the person who has it.
DESCRIPTIONS = phrases("""
    white, black, asian, hispanic, caucasian, african american, aa, healthy, previously, otherwise,
    well, young, elderly, frail, obese, pregnant, diabetic, term, little, baby, older, younger, twin
""")

FEMALE_RELATIVES = phrases("""
    mother, mom, mum, wife, daughter, sister, grandmother, grandma, granddaughter, aunt, niece,
    girlfriend, nan, nana, gran, granny
""")
MALE_RELATIVES = phrases("""
    father, dad, husband, son, brother, grandfather, grandpa, grandson, uncle, nephew, boyfriend,
    grandad, granddad
""")
OTHERS = (
    *FEMALE_RELATIVES,
    *MALE_RELATIVES,
    *phrases("""
        parent, parents, sibling, siblings, cousin, children, kids, sons, daughters, twins,
        grandchild, spouse, partner, friend, neighbor, neighbour, roommate, coworker, colleague,
        classmate, carer, caregiver, babysitter, bystander, stranger, assailant, chaperone,
        brothers, sisters
    """),
)
STAFF = phrases("nurse, doctor, dr, gp, pcp, physician, paramedic, medic, officer, teacher")
# After one of these a relative is the patient: "brings her 3-year-old son".
INTRODUCTIONS = phrases("""
    brings, bringing, brought, brings in, bringing in, brought in, carries, carrying in, about,
    regarding, reports, states, says, bring, carries in, found, finds, noticed, for, in holding,
    in with, arrive with, arrives with
""")
# A relative who does one of these speaks for the patient: "Mom is worried".
TELLING = phrases("""
    says, say, said, states, reports, explains, thinks, think, noticed, worried, concerned, calls,
    called, brings, bring, brought, here
""")
PEERS = phrases("sister, brother, sibling, cousin, friend, classmate")
# After one of these a person is someone else: "assaulted by a man".
AGENTS = phrases("by, with, from, another, other, lifting, holding, chasing, helping")

PAST_EVENTS = phrases("""
    at, since, from, when, until, till, by, after, before, died, diagnosed, dx, onset, under, over,
    gestational, bone
""")
# Things have ages too: "a 3-day-old wound".
THINGS = phrases("""
    wound, cut, laceration, lac, burn, injury, bruise, bite, rash, scar, fracture, sprain, ulcer,
    abrasion, blister, tattoo, piercing, incision, sutures, stitches, cast, dressing, catheter,
    stent, graft, infarct, stroke, headache, cough, history, prescription, food, leftovers,
    chicken, rice, milk, dog, puppy, cat, kitten, car, house
""")
INFANCY = phrases("""
    baby, infant, newborn, neonate, nappy, nappies, diaper, diapers, feed, feeds, feeding, bottles,
    formula, fussy, inconsolable, spitting up, grunting, fontanel, fontanelle, crib, cot, brue,
    bronchiolitis
""")
BABYHOOD = (
    *INFANCY,
    *phrases("""
        toddler, daycare, nursery, teething, cranky, croup, intussusception, pediatrician,
        paediatrician
    """),
)
CHILDHOOD = phrases("""
    child, kid, boy, girl, teen, teenager, school, playground, mom, mum, mother, dad, father,
    parent, parents
""")
TUBES = phrases("catheter, cath, foley, tube, drain, ng, ngt, idc, sheath, coude, suprapubic")
PRESENTATIONS = phrases("""
    c/o, p/w, presents, presenting, presented, with, w/, biba, bib, brought, here, hx, h/o, pmh,
    s/p, complains, complaining, who, from, arrives, came, comes, attends
""")

PREGNANT = phrases("""
    pregnant, preg, pregnancy, gestation, gestational, gestational age, gest, ga, ega, iup, aog,
    pog, gravid, primigravida, primip, multip, antenatal
""")
# A number of weeks after one of these is not the patient's present pregnancy.
ENDED_PREGNANCY = phrases("""
    born, birth, delivered, delivery, ex, former, premature, preemie, prem, miscarriage,
    miscarried, stillbirth, loss, termination, abortion, previous pregnancy, last pregnancy,
    prior pregnancy, first pregnancy, post partum
""")
POSTPARTUM = phrases("post partum, post natal, pp, post delivery")
DELIVERIES = phrases("""
    delivered, delivery, gave birth, giving birth, given birth, childbirth, vaginal birth,
    had a baby, had her baby, having a baby, c section, c/s, cesarean, caesarean, lscs, svd, nsvd,
    nvd
""")

FALLS = phrases("fall, falls, fell, fallen, falling, jumped, jumping, jump, plunged, dropped")
# A distance after one of these is along the ground, or a person's height.
DISTANCES = phrases("""
    walked, walking, crawled, ran, running, thrown, dragged, slid, rolled, swam, ht, tall, away,
    ago, long, wide
""")
