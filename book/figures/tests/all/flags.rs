//! Whatever value a flag accepts, alone or with others, gives a picture or a refusal.

use span_figures::programs;
use span_stage::{Request, Session, Settings, Widget};
use std::panic::{AssertUnwindSafe, catch_unwind};

const TRIES_A_SCENE: u64 = 20;
const NUMBERS: [&str; 14] = [
    "0", "1", "-1", "2", "0.01", "179.9", "180", "1e6", "-1e6", "1e9", "1e-100", "1e100", "1e308",
    "-1e308",
];

/// The same numbers on every run.
struct Dice(u64);

impl Dice {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        options[(self.0 >> 33) as usize % options.len()]
    }

    /// A value that the flag takes, if a few tries find one.
    fn value(&mut self, settings: &Settings, name: &str) -> Option<String> {
        match (name, settings.widget(name)) {
            ("size", _) => Some(self.pick(&["1x1", "2x300", "300x2", "31x17"]).into()),
            // More would only take time.
            ("shadow-map", _) => Some(self.pick(&["1", "2", "61", "256"]).into()),
            ("threads" | "overdraw", _) => Some(self.pick(&["1", "2"]).into()),
            (_, Some((_, Widget::Choice(_, options)))) => Some(self.pick(&options).0.into()),
            (_, Some((_, Widget::Switch(_)))) => Some("true".into()),
            _ => [8, 4, 3, 2, 1, 1, 1].into_iter().find_map(|count| {
                let text = Vec::from_iter((0..count).map(|_| self.pick(&NUMBERS))).join(",");
                settings.clone().set(name, &text).is_ok().then_some(text)
            }),
        }
    }
}

#[test]
fn no_value_of_any_flag_panics() {
    let (mut dice, mut drawn, mut panics) = (Dice(8), 0, Vec::new());
    for program in programs() {
        for scene in program.built_in_scenes().filter(|scene| scene.name() != "county") {
            let mut request = Request::default();
            request.scene = Some(scene.name().into());
            let open =
                |request: &Request| Session::open(&program, request, &|_| unreachable!(), &drop);
            let settings = open(&request).unwrap().settings().clone();
            for _ in 0..TRIES_A_SCENE {
                request.flags.clear();
                for name in settings.names().filter(|&name| name != "whole-map") {
                    if ["size", "shadow-map"].contains(&name) || dice.pick(&[true, false, false]) {
                        request
                            .flags
                            .extend(dice.value(&settings, name).map(|it| (name.into(), it)));
                    }
                }
                match catch_unwind(AssertUnwindSafe(|| open(&request).map(|mut it| it.draw()))) {
                    Ok(Ok(())) => drawn += 1,
                    Ok(Err(_)) => {}
                    Err(_) => panics.push(format!("{} {request:?}", program.name())),
                }
            }
        }
    }
    assert!(panics.is_empty(), "{}", panics.join("\n"));
    assert!(drawn > 500, "only {drawn} were drawn");
}
