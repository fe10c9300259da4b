//! A match-3 analysis in Node, beside the same one here on one thread. Run `make js` first.

mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use common::{in_turns, stopwatch};
use juegos::Work;
use juegos::match3::{AnalyzeOptions, Bot, Level, World};

/// For each line `[TOML, BOT, GAMES]` it prints the wins. The trip by pipe counts against it.
const IN_NODE: &str = r#"
    import { createInterface } from "node:readline";
    import init, { match3 } from "juegos";
    await init();
    for await (const line of createInterface(process.stdin)) {
        const [toml, bot, games] = JSON.parse(line);
        const reports = match3.World.fromToml(toml).analyze({ bots: [bot], games });
        console.log(String(reports.reduce((wins, report) => wins + report.winRate.wins, 0n)));
    }
"#;

fn main() {
    let mut command = Command::new("node");
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/bindings/js"));
    command.args(["--input-type=module", "--eval", IN_NODE]);
    let mut node = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(node.stdout.take().unwrap()).lines();
    let mut wide = World::new("16x16").unwrap();
    wide.add_level(Level::new("Wide", 16, 16, 8000, 30).unwrap());
    let built_in = World::BUILT_IN.iter().map(|name| World::built_in(name).unwrap());
    for world in built_in.chain([wide]) {
        let (name, toml) = (world.name(), world.to_toml().unwrap());
        for (bot, games) in [(Bot::Random, 400), (Bot::Greedy, 300), (Bot::Expert, 40)] {
            let native = || {
                let world = World::from_toml(&toml).unwrap();
                let options =
                    AnalyzeOptions { bots: vec![bot], games: Some(games), ..Default::default() };
                let reports = world.analyze(&options, Work::new().with_threads(1)).unwrap().levels;
                reports.iter().map(|report| report.win_rate.wins).sum::<u64>().to_string()
            };
            let mut in_node = || {
                writeln!(node.stdin.as_mut().unwrap(), "[{toml:?}, {:?}, {games}]", bot.name())
                    .unwrap();
                answers.next().expect("`make js` has built the package").unwrap()
            };
            assert_eq!(native(), in_node());
            in_turns(
                &format!("{name} by the {} bot, native / Node", bot.name()),
                9,
                || stopwatch(|| drop(native())),
                || stopwatch(|| drop(in_node())),
            );
        }
    }
    node.wait().unwrap();
}
