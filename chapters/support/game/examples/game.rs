//! Fly through the rings, and mind their blades. Arrows: steer. You have three balloons to lose.

use ch00_canvas::{Color, Frame};
use ch01_projection::{Camera, Cull, Lens, Mesh, Model, Shot, brightness, lit};
use ch03_zbuffer::{FlatShader, Visibility, ZBuffer, triangle_spans};
use glam::{DMat4, DVec2, DVec3, dvec3};

/// From one ring to the next.
const GAP: f64 = 30.0;
const RADIUS: f64 = 2.6;

#[cfg(not(target_arch = "wasm32"))] // In the book's page, the browser runs the loop.
fn main() -> Result<(), minifb::Error> {
    use minifb::{Key, Window, WindowOptions};
    let mut game = Game::START;
    let mut frame = Frame::new(960, 540);
    let mut window = Window::new("Rings", 960, 540, WindowOptions::default())?;
    window.set_target_fps(60);
    let mut clock = std::time::Instant::now();
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let held = |key| f64::from(window.is_key_down(key));
        let right = held(Key::Right) - held(Key::Left);
        let up = held(Key::Up) - held(Key::Down);
        let seconds = std::mem::replace(&mut clock, std::time::Instant::now()).elapsed();
        game.update(DVec2::new(right, up), seconds.as_secs_f64().min(0.1));
        draw(&game.parts(), game.camera(), &mut frame);
        window.set_title(&format!("Rings: {}", game.score));
        window.update_with_buffer(frame.pixels(), 960, 540)?;
    }
    Ok(())
}

pub(crate) struct Game {
    pub(crate) at: DVec3,
    pub(crate) drift: DVec2,
    pub(crate) score: u32,
    pub(crate) balloons: u32,
    /// The seconds that the aeroplane has yet to tumble, after a miss.
    pub(crate) tumble: f64,
}

impl Game {
    pub(crate) const START: Self =
        Self { at: dvec3(0.0, 5.0, 0.0), drift: DVec2::ZERO, score: 0, balloons: 3, tumble: 0.0 };

    // ANCHOR: update
    pub(crate) fn update(&mut self, steer: DVec2, seconds: f64) {
        self.tumble = (self.tumble - seconds).max(0.0);
        if self.balloons == 0 {
            self.at.y = (self.at.y - 8.0 * seconds).max(0.2);
            if self.tumble == 0.0 && steer != DVec2::ZERO {
                *self = Self::START;
            }
            return;
        }
        let next = self.rings_passed() + 1;
        self.drift = self.drift.lerp(steer * 11.0, (6.0 * seconds).min(1.0));
        self.at += self.drift.extend(-14.0 - 0.5 * f64::from(next)) * seconds;
        self.at = self.at.clamp(dvec3(-12.0, 0.8, f64::MIN), dvec3(12.0, 12.0, 0.0));
        if self.rings_passed() == next {
            let in_blade = |blade: DMat4| blade.inverse().transform_point3(self.at).y.abs() < 0.5;
            let from_hub = ring(next).inverse().transform_point3(self.at).truncate().length();
            if from_hub < RADIUS && !self.blade(next).is_some_and(in_blade) {
                self.score += 1;
            } else {
                self.balloons -= 1;
                self.tumble = if self.balloons == 0 { 3.0 } else { 1.0 };
            }
        }
    }
    // ANCHOR_END: update

    fn rings_passed(&self) -> i32 {
        (-self.at.z / GAP) as i32
    }

    /// From the sixth on, every third ring carries a blade, which turns as we come nearer.
    fn blade(&self, n: i32) -> Option<DMat4> {
        let turn = DMat4::from_rotation_z(self.at.z * 0.04);
        (n > 5 && n % 3 == 0).then(|| ring(n) * turn * scale(2.0 * RADIUS, 0.7, 0.2))
    }

    pub(crate) fn camera(&self) -> Camera {
        let behind = self.at - (self.drift * 0.12).extend(0.0) + dvec3(0.0, 1.9, 6.5);
        Camera::look_at(behind, behind + dvec3(0.0, -0.1, -1.0))
    }

    pub(crate) fn parts(&self) -> Vec<Part> {
        let mut parts = vec![(place(0.0, -0.6, self.at.z) * scale(4e3, 1.0, 4e3), 0x2f7fc0)];
        let next = self.rings_passed() + 1;
        for n in next - 1..next + 7 {
            for side in (0..12).filter(|_| n > 0) {
                let turn = DMat4::from_rotation_z(f64::from(side * 30).to_radians());
                let color = if n == next { 0xffd030 } else { 0xf4f0e8 };
                parts
                    .push((ring(n) * turn * place(0.0, RADIUS, 0.0) * scale(1.5, 0.3, 0.3), color));
            }
            parts.extend(self.blade(n).map(|blade| (blade, 0xe0403a)));
            // An island is a cube that stands on a corner, mostly under water.
            for i in 4 * n..4 * n + 4 {
                let chance = DVec2::from_angle(f64::from(i * i % 97));
                let x = (22.0 + 30.0 * chance.x.abs()) * if i % 2 == 0 { 1.0 } else { -1.0 };
                let tilt = DMat4::from_rotation_x(0.62) * DMat4::from_rotation_z(0.79);
                let size = DMat4::from_scale(DVec3::splat(10.0 + 6.0 * chance.y));
                let z = f64::from(i) * -GAP / 4.0;
                parts.push((place(x, -1.5, z) * tilt * size, 0x58b060));
                parts.push((place(chance.y * 14.0, 0.0, z) * scale(1.6, 0.05, 0.3), 0xcfe8ff));
            }
        }
        // ANCHOR: shadow
        let roll = -0.06 * self.drift.x + self.tumble * std::f64::consts::TAU;
        let lean = DMat4::from_rotation_z(roll) * DMat4::from_rotation_x(0.04 * self.drift.y);
        let flying = DMat4::from_translation(self.at) * lean;
        let on_the_sea = place(0.0, 0.0, -1.6 * self.at.y) * scale(1.0, 0.0, 1.0);
        for (matrix, color) in aeroplane(self.at.z, self.balloons) {
            parts.push((flying * matrix, color));
            parts.push((on_the_sea * flying * matrix, 0x1f5a90));
        }
        // ANCHOR_END: shadow
        parts
    }
}

/// Where a ring stands. They wander farther as the game goes on.
pub(crate) fn ring(n: i32) -> DMat4 {
    let wander = (f64::from(n - 1) / 4.0).min(1.0);
    let wave = |pace: f64| DVec2::from_angle(f64::from(n) * pace).y * wander;
    place(6.0 * wave(2.2), 5.5 + 2.5 * wave(1.3), f64::from(n) * -GAP)
}

// ANCHOR: part
/// A cube: its model matrix, and its colour.
pub(crate) type Part = (DMat4, Color);

pub(crate) fn place(x: f64, y: f64, z: f64) -> DMat4 {
    DMat4::from_translation(dvec3(x, y, z))
}

pub(crate) fn scale(x: f64, y: f64, z: f64) -> DMat4 {
    DMat4::from_scale(dvec3(x, y, z))
}
// ANCHOR_END: part

// ANCHOR: aeroplane
/// In its own space: its middle is at the origin, and its nose points along -z.
pub(crate) fn aeroplane(spin: f64, balloons: u32) -> Vec<Part> {
    let propeller = place(0.0, 0.0, -1.05) * DMat4::from_rotation_z(spin);
    let mut parts = vec![
        (scale(0.4, 0.4, 2.0), 0xe0403a),
        (place(0.0, 0.0, -0.3) * scale(2.6, 0.08, 0.6), 0xfff4e0),
        (place(0.0, 0.1, 0.85) * scale(1.0, 0.06, 0.3), 0xfff4e0),
        (propeller * scale(1.2, 0.12, 0.04), 0x303848),
    ];
    let balloon = |i| place(0.35 * f64::from(i) - 0.35, 0.55, 0.9) * scale(0.22, 0.28, 0.22);
    parts.extend((0..balloons).map(|i| (balloon(i), 0xff70d0)));
    parts
}
// ANCHOR_END: aeroplane

// ANCHOR: cube
/// A cube with sides of 1 round the origin, put into the world by a model matrix.
fn cube(matrix: DMat4) -> Mesh {
    let corner = |i: u32| dvec3((i & 1).into(), (i >> 1 & 1).into(), (i >> 2).into()) - 0.5;
    let positions = (0..8).map(|i| matrix.transform_point3(corner(i))).collect();
    let sides =
        [[6, 4, 5, 7], [7, 5, 1, 3], [3, 1, 0, 2], [2, 0, 4, 6], [2, 6, 7, 3], [4, 0, 1, 5]];
    let triangles = sides.iter().flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]]).collect();
    Mesh { positions, triangles, uvs: Vec::new() }
}
// ANCHOR_END: cube

// ANCHOR: draw
pub(crate) fn draw(parts: &[Part], camera: Camera, frame: &mut Frame) {
    let lens = Lens::new(frame.width(), frame.height(), 55.0, 0.5);
    let shot = Shot { camera, lens, cull: Cull::Back };
    let mut shader = FlatShader::default();
    shader.reset(&Model::under([0x4a90e0, 0xffffff]), frame.height());
    let mut spans = Vec::new();
    for &(matrix, color) in parts {
        shot.triangles(&cube(matrix), |triangle| {
            let surface = shader.add(lit(color, brightness(triangle.normal, camera.to_lamp())));
            spans.extend(triangle_spans(&triangle, &lens, surface));
        });
    }
    ZBuffer::default().draw(spans.into_iter(), &shader, frame);
}
// ANCHOR_END: draw
