# No standard fixes these values, and the rate moves with them. Agree them locally.
thresholds:
  before_entry: {value: 60, unit: s, source: Project default}
  after_entry: {value: 30, unit: s, source: Project default}
  before_exit: {value: 30, unit: s, source: Project default}
  after_exit: {value: 60, unit: s, source: Project default}
  shortest_visit: {value: 5, unit: s, source: Project default}
  # One use covers leaving a room and entering another this soon. 0 asks for a use for each.
  room_to_room: {value: 120, unit: s, source: Project default}
  # A use belongs to the nearest track that is within both of these.
  match_time: {value: 1, unit: s, source: Project default}
  match_distance: {value: 1, unit: m, source: Project default}
