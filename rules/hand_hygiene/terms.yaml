derived:
  used_before:
    label: Dispenser used in the window before
    when:
      any:
        - all: [direction == entry, use_before_s <= before_entry]
        - all: [direction == exit, use_before_s <= before_exit]
  used_after:
    label: Dispenser used in the window after
    when:
      any:
        - all: [direction == entry, use_after_s <= after_entry]
        - all: [direction == exit, use_after_s <= after_exit]
  possible_use_in_window:
    label: Possible use within the window
    when:
      any:
        - all: [direction == entry, possible_use_before_s <= before_entry]
        - all: [direction == exit, possible_use_before_s <= before_exit]
        - all: [direction == entry, possible_use_after_s <= after_entry]
        - all: [direction == exit, possible_use_after_s <= after_exit]
  fault_in_window:
    label: Sensor fault within the window
    when:
      any:
        - all: [direction == entry, fault_before_s <= before_entry]
        - all: [direction == exit, fault_before_s <= before_exit]
        - all: [direction == entry, fault_after_s <= after_entry]
        - all: [direction == exit, fault_after_s <= after_exit]
  window_before_watched:
    label: Window before the crossing watched throughout
    when:
      any:
        - watched_fully_before
        - all: [direction == entry, watched_before_s >= before_entry]
        - all: [direction == exit, watched_before_s >= before_exit]
  window_after_watched:
    label: Window after the crossing watched throughout
    when:
      any:
        - watched_fully_after
        - all: [direction == entry, watched_after_s >= after_entry]
        - all: [direction == exit, watched_after_s >= after_exit]
