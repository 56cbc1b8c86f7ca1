# The cue words of frames.py. Spaces inside the quotes count.
denials: ['denies ', 'no ', 'Pt denies any ', 'negative for ', 'without ', 'he has no ', 'she does
    not have ', 'doesn''t report ', 'no c/o ', 'neg ', 'no evidence of ', 'not had any ', 'ROS is
    negative for ', 'never had ']
contrasts: [' but ', ' but has ', ', but reports ', ' but c/o ', ', however has ', '; endorses ',
  ', just ', ', only ', '. Has ', ', though admits to ', ' but does have ', '. Positive for ', ',
    +', ', now has ', ', yet describes ', '. ', ', here for ', ' except for ', ', but is having ',
  '. Reports ', ', complains of ', '; ', ', does report ']
afterthoughts: [' but no ', ', no ', ' without ', ', denies ', ' but denies ', '. No ', ', -', ' and
    no ', ', though not ', ' w/o ', ' but has no ', '; neg for ', ', but has not had ']
assertions: ['', 'c/o ', 'reports ', 'has ', 'admits to ', 'here with ', '3 day history of ', 'no
    relief of ', 'worsening ']
answers:
- ['Yes', 'No']
- [Y, N]
- [positive, negative]
- [present, absent]
- [pos, neg]
- ['Yes', 'No']
- ['true', 'false']
- [reported, denied]
- ['yes', denies]
- ['yes', none]
headings:
  'yes': [HPI, Chief complaint, CC, Presenting problem, History of present illness, Today, Reason
      for visit]
  past: [PMH, Past history, Past medical history, Previous admissions, PMHx]
  other: [Family history, FHx, FH, Sick contacts]
# A finding stands at X. Each pair shows it as present, then as denied.
signs:
- [+X, -X]
- [+X, -X]
- [+X, -X]
- [+X, no X]
- [+X, denies X]
- [+ X, '- X']
- [(+) X, (-) X]
- [(+)X, (-)X]
- [X (+), X (-)]
- [X +ve, X -ve]
- [+ve X, -ve X]
- [X+, X neg]
- [X +, nil X]
- [X ++, ø X]
- [X +++, 0 X]
- [pos X, neg X]
- [X pos, X neg]
- [+X, –X]
- [X, -X]
boxes:
- ['[x] X', '[ ] X']
- ['[x] X', '[] X']
- ['X [x]', 'X [ ]']
- [(x) X, ( ) X]
- [☒ X, ☐ X]
- [☑ X, ☐ X]
- [X ☒, X ☐]
- [■ X, □ X]
- [● X, ○ X]
- [✓ X, ✗ X]
- [X ✓, X ✗]
- [_x_ X, ___ X]
- ['X: [x] Yes [ ] No', 'X: [ ] Yes [x] No']
- ['X [ ] No [x] Yes', 'X [x] No [ ] Yes']
- [X ☒ Yes ☐ No, X ☐ Yes ☒ No]
- ['X: Yes ☒ No ☐', 'X: Yes ☐ No ☒']
- ['[Y] X', '[N] X']
- [Yes - X, No - X]
- ['X (Y/N): Y', 'X (Y/N): N']
separators: [': ', ': ', ': ', '? ', ' = ', ' ... ', '...', ' - ', ' ___ ', "\t", ' | ', ' ']
bullets: ['• ', '• ', '• ', '* ', '> ', '1. ', 'o ', '']
bullet_headings:
  present: ['', '', '', "Symptoms:\n", "c/o\n", "Reports:\n", "Positive for:\n"]
  denied: ["Denies:\n", "Pertinent negatives:\n", "Negative for\n"]
# Each slot takes a finding: <yes> present, <no> denied, <past>, <other> someone else's, <if>
# hypothetical, and <has> a standing condition, device or medicine.
sentences:
- denies improvement in his <yes>
- denies any relief of <yes>
- no let-up in the <yes>
- no change in her <yes>
- no improvement in <yes>, no <no>
- no relief from the <yes> or the <yes>
- denies <yes> relief with rest
- denies that the <yes> has improved
- denies anything helps the <yes>
- nothing stops the <yes>
- has not had good control of the <yes>
- cannot get rid of the <yes>
- no decrease in <yes> but denies <no>
- no end to the <yes>
- no worsening of his <yes>
- <yes> has not eased
- <yes> not getting better
- <yes> no better with medicine
- not without <yes>
- does not deny <yes>
- never free of <yes>
- no history of <yes> until today
- not only <yes> but <yes>
- no idea what brought on the <yes>
- took nothing for the <yes>
- no meds tried, <yes> since noon
- <yes> - no <no>
- <yes> - <yes> - <yes>
- <yes> - started today
- <no> was ruled out
- <no> ruled out at the clinic
- <no> has been excluded
- <no> absent
- <no> not present
- <no> not seen
- <no> denied
- <yes> not ruled out
- <yes> cannot be excluded
- sent to have <yes> ruled out
- needs <yes> ruled out
- r/o <yes>
- ?<yes>
- <yes> ruled out last week but is back now
- no problems with his <has>
- denies any trouble with her <has>
- no complications from the <has>
- denies missing his <has>
- no <has> issues
- no change in <has>
- history of <has>
- 'PMH: <has>, <has>'
- wife has <other> at home
- his brother also has <other>; he himself has <yes>
- mother is being treated for <other>
- came with a friend who has <other>
- daughter says he has <yes>
- per husband, <yes>
- had <past> years ago, now <yes>
- <past> in 2016
- return if <if> or <if>
- advised to come back for <if>, <if> or <if>
- was told to return for <if> and now has <yes>
- notify provider of any <if>
# These name a healthy function, so a plus or a "yes" beside one denies the finding.
normal_signs:
  neurovascular_compromise: [CMS, CMS, CSM, PMS, PMSC, CWMS, pulses, distal pulse, distal pulses,
    pedal pulse, radial pulse, sensation, distal sensation, DP, NVI]
  reduced_fetal_movement: [FM, fetal movement, fetal movements, baby moving]
  dehydration: [wet diapers, tolerating PO, tolerating fluids, tears]
  altered_mental_status: [oriented, alert, AOx4]
  urinary_retention: [voiding, able to void]
  immunizations_incomplete: [immunised, vaccines UTD, immunizations up to date]
  domestic_violence: [feels safe at home]
  active_hemorrhage: [bleeding controlled]
# Beside a sign these have one meaning, whatever else they mean in a story.
shorthand:
  homicidal: [HI]
  suicidal_ideation: [SI]
  psychotic: [AVH, AH, VH]
  anticoagulated: [thinners, AC, OAC, DOAC]
  loss_of_consciousness: [LOC]
  head_injury: [HS, head strike, headstrike]
  chest_pain: [CP]
  shortness_of_breath: [SOB, DIB, DOE]
  altered_mental_status: [AMS, ALOC]
  syncope: [syncope]
  seizure: [sz]
  headache: [HA]
  intoxication: [ETOH]
  diaphoresis: [diaphoresis, sweaty]
  fall: [GLF]
  vaginal_bleeding: [VB, PVB]
  labor: [ctx, LOF]
