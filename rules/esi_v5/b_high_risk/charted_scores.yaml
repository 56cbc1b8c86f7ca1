# Scores that the nurse has already counted and charted.
facts:
  pews_score:
    label: PEWS
    type: number
    labels: [PEWS, Pediatric Early Warning Score, Paediatric Early Warning Score]
    range: [0, 30]
  news_score:
    label: NEWS
    type: number
    labels: [NEWS2, NEWS score, NEWS of]
    range: [0, 20]
  mews_score:
    label: MEWS
    type: number
    labels: [MEWS]
    range: [0, 17]
  qsofa_score:
    label: qSOFA
    type: number
    labels: [qSOFA]
    range: [0, 3]
  ciwa_score:
    label: CIWA
    type: number
    labels: [CIWA, CIWA-Ar]
    range: [0, 67]
  broset_score:
    label: Brøset Violence Checklist
    type: number
    labels: [BVC, Broset, Brøset, Broset Violence Checklist, Brøset Violence Checklist]
    range: [0, 6]

rules:
  - id: high-pews
    step: B
    title: A high PEWS score
    when:
      all: [pews_score is stated, pews_score >= 5]
    then: {level: 2}
    because: A PEWS score of {pews_score} is high risk.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: high-news
    step: B
    title: A high NEWS score
    when:
      all: [news_score is stated, news_score >= 7]
    then: {level: 2}
    because: A NEWS score of {news_score} is high risk.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: high-mews
    step: B
    title: A high MEWS score
    when:
      all: [mews_score is stated, mews_score >= 5]
    then: {level: 2}
    because: A MEWS score of {mews_score} is high risk.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: high-qsofa
    step: B
    title: A high qSOFA score
    when:
      all: [qsofa_score is stated, qsofa_score >= 2]
    then: {level: 2, alert: sepsis}
    because: A qSOFA score of {qsofa_score} is high risk.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: high-ciwa
    step: B
    title: A high CIWA score
    when:
      all: [ciwa_score is stated, ciwa_score >= 16]
    then: {level: 2}
    because: A CIWA score of {ciwa_score} is high risk.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: high-broset
    step: B
    title: A high Brøset Violence Checklist score
    when:
      all: [broset_score is stated, broset_score >= 3]
    then: {level: 2}
    because: A Brøset Violence Checklist score of {broset_score} is high risk.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
