# Each is guarded by "is stated", so that it is false, not unknown, when there was no such event.
derived:
  short_stay:
    label: Too short to be a visit
    when: {all: [stay_s is stated, stay_s < shortest_visit]}
  use_may_be_shared:
    label: The use outside the room is not spent on another
    when: {any: [other_room_s is not stated, other_room_s < room_to_room]}
  used_before:
    label: Dispenser used in the window before
    when:
      all:
        - use_before_s is stated
        - any:
            - all: [direction == entry, use_before_s <= before_entry, use_may_be_shared]
            - all: [direction == exit, use_before_s <= before_exit]
  used_after:
    label: Dispenser used in the window after
    when:
      all:
        - use_after_s is stated
        - any:
            - all: [direction == entry, use_after_s <= after_entry]
            - all: [direction == exit, use_after_s <= after_exit, use_may_be_shared]
  possibly_used_before:
    label: Possible use in the window before
    when:
      all:
        - possible_use_before_s is stated
        - any:
            - all: [direction == entry, possible_use_before_s <= before_entry]
            - all: [direction == exit, possible_use_before_s <= before_exit]
  possibly_used_after:
    label: Possible use in the window after
    when:
      all:
        - possible_use_after_s is stated
        - any:
            - all: [direction == entry, possible_use_after_s <= after_entry]
            - all: [direction == exit, possible_use_after_s <= after_exit]
  fault_before:
    label: Sensor fault in the window before
    when:
      all:
        - fault_before_s is stated
        - any:
            - all: [direction == entry, fault_before_s <= before_entry]
            - all: [direction == exit, fault_before_s <= before_exit]
  fault_after:
    label: Sensor fault in the window after
    when:
      all:
        - fault_after_s is stated
        - any:
            - all: [direction == entry, fault_after_s <= after_entry]
            - all: [direction == exit, fault_after_s <= after_exit]
  window_watched:
    label: Both windows watched throughout
    when:
      all:
        - any:
            - watched_fully_before
            - all: [direction == entry, watched_before_s >= before_entry]
            - all: [direction == exit, watched_before_s >= before_exit]
        - any:
            - watched_fully_after
            - all: [direction == entry, watched_after_s >= after_entry]
            - all: [direction == exit, watched_after_s >= after_exit]
  countable:
    label: A visit, seen by working sensors
    when: {all: [not short_stay, not fault_before, not fault_after]}
  no_use_seen:
    label: A countable crossing with no use in its windows
    when: {all: [countable, not used_before, not used_after]}
  surely_no_use:
    label: No use counts, and none could have been missed
    when: {all: [no_use_seen, window_watched, not possibly_used_before, not possibly_used_after]}
