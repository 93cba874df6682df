//! Whole lit frames: the three methods with hard edges, and the three ways of smoothing them.

use span_race::{Commands, race_commands};

fn main() {
    let methods =
        [("deferred z-buffer", "deferred"), ("z-buffer", "zbuffer"), ("S-buffer", "sbuffer")];
    let methods = methods.map(|(name, flag)| (name.into(), format!("--method {flag}")));

    let mut ways = vec![("hard".into(), "--edges hard".into())];
    for way in ["supersample", "multisample", "coverage"] {
        ways.extend(
            [2, 3, 4].map(|n| (format!("{way} {n}"), format!("--edges {way} --supersample {n}"))),
        );
    }

    let ideal = "--edges supersample --supersample 8";
    let program = &ch11_filtering::demo::program();
    let races = [
        Commands {
            name: "lit",
            program,
            shared: "--size 1280x720 --edges hard",
            ideal: "",
            runners: &methods,
        },
        Commands {
            name: "flat edges",
            program,
            shared: "--size 640x360 --shading flat",
            ideal,
            runners: &ways,
        },
        Commands {
            name: "lit edges",
            program,
            shared: "--size 640x360 --shadow-map 1024",
            ideal,
            runners: &ways,
        },
    ];
    race_commands(&["city", "harbour"], &races);
}
