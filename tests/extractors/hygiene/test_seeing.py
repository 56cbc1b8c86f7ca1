import numpy as np
import pytest

from clinrules.extractors.hygiene.background import Background
from clinrules.extractors.hygiene.camera import Camera
from clinrules.extractors.hygiene.detection import Detector
from clinrules.extractors.hygiene.floor import fit_floor
from clinrules.extractors.hygiene.simulation.bodies import Body, Posture, cart
from clinrules.extractors.hygiene.simulation.filming import Simulation
from clinrules.extractors.hygiene.simulation.noise import KINDS, Noise
from clinrules.extractors.hygiene.simulation.render import Renderer, block
from clinrules.extractors.hygiene.simulation.ward import lens
from clinrules.extractors.hygiene.unit import Sensor

OVERHEAD = Sensor(at=(0, 0), height=3.3, heading=20, tilt=89, roll=2, intrinsics=lens(85))
OBLIQUE = Sensor(at=(-2.8, 0), height=2.6, heading=0, tilt=30, roll=-8, intrinsics=lens(70))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("sensor", [OVERHEAD, OBLIQUE], ids=["overhead", "oblique"])
def test_a_sensor_finds_its_mounting_and_two_people_side_by_side_but_no_cart(sensor, kind):
    renderer = Renderer(Camera(sensor), [block(1.6, 1.7, -5, 5, 0, 3)])
    noise = Noise(sensor, kind, renderer.empty, np.random.default_rng(0))
    background = Background([noise(renderer.empty) for _ in range(9)])
    height, tilt, roll = fit_floor(background.depth, sensor.intrinsics)
    assert height == pytest.approx(sensor.height, abs=0.05)
    assert (tilt, roll) == pytest.approx((sensor.tilt, sensor.roll), abs=0.7)

    people = np.array([(0, -0.25, 1.58), (0, 0.25, 1.85)])
    bodies = [Body(tall, 0.13, 0.19, 0.1).capsules(Posture(at, 0)) for *at, tall in people]
    trolley = cart(np.array([0.8, 0]), 0, 1.0, screen=False)
    depth = noise(renderer.render(np.concatenate(bodies), trolley))
    found = Detector(Camera(sensor)).people(depth, background.foreground(depth))
    assert found[found[:, 1].argsort(), :3] == pytest.approx(people, abs=0.08)


def test_a_seed_fixes_the_ward_and_its_frames():
    first, again, other = (Simulation(seed, minutes=0.1) for seed in (3, 3, 4))
    assert first.unit == again.unit
    assert first.unit.sensors != other.unit.sensors
    assert np.array_equal(next(first.frames("room-1"))[1], next(again.frames("room-1"))[1])
