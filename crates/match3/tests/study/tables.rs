use gridplay_match3::Level;
use gridplay_match3::study::{PlayTest, SimulationReport, WinRates, find_level, simulate, to_csv};

use crate::{POND, level, options, play};

#[test]
fn a_play_test_reads_the_same_however_it_was_saved() {
    let clean = PlayTest::parse_all("level,attempts,wins\na b,1200,30\n池,5,0").unwrap();
    for text in [
        "a b,1200,30\n池,5,0",
        "a b,1.2E+03,3.00E+01\n池,5,0",
        "Play test, March\n\nWins;Note;Level;Attempts\r\n30;\"x;\ny\";a b;1 200\r\n;;;\r\n0;;池;5\r\n",
        "sep=,\n\"level\",\"attempts\",\"wins\"\n\"a b\",\"1,200\",\"30\"\n池, 5.0, ０",
        "关卡\t尝试次数\t通关次数\na b\t1000\t20\n池\t5\t0\na b\t200\t10\nunplayed\t0\t0",
    ] {
        assert_eq!(PlayTest::parse_all(text).as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn a_bad_play_test_is_refused_at_its_line() {
    for (rows, words) in [
        ("a,10,11", "line 2, column 1: 11 wins are more than 10 attempts"),
        ("a,10,1\r\n\r\nb,,1", "line 4, column 1: the cell for attempts is empty"),
        ("a,10,0.5", "`0.5` is not a whole number of wins"),
        ("a,1.000,5", "`1.000` is not a whole number of attempts"),
        ("a,\"1,2E3\",5", "`1,2E3` is not a whole number of attempts"),
        ("a,1,200,30", "more cells than"),
        (",10,5", "the level is empty"),
        ("", "no attempts"),
    ] {
        let error = PlayTest::parse_all(&format!("level,attempts,wins\n{rows}")).unwrap_err();
        assert!(error.to_string().contains(words), "{rows:?}: {error}");
    }
    let error = PlayTest::parse_all("level,attempts,win rate\na,40,0.2").unwrap_err();
    assert!(error.message().contains("no header names"));
}

#[test]
fn win_rates_are_one_a_list_or_a_ramp() {
    let rates = |text: &str, count| text.parse::<WinRates>()?.for_levels(count);
    assert_eq!(rates("0.9..0.3", 4), Ok(vec![0.9, 0.7, 0.5, 0.3]));
    assert_eq!(rates("50%", 2), Ok(vec![0.5; 2]));
    assert_eq!(rates("0.9, 30%", 2), Ok(vec![0.9, 0.3]));
    for bad in ["0", "1.5", "nan", "0.9..", "0.9,0.8,0.7", "0,5"] {
        assert!(rates(bad, 2).is_err(), "{bad}");
    }
}

#[test]
fn csv_opens_in_excel_runs_no_formula_and_is_read_back() {
    let mut report = simulate(&level(POND), &options(1, 5), play).unwrap();
    (report.path, report.name) = ("池.toml".into(), Some("=池, 1".into()));
    let csv = to_csv(std::slice::from_ref(&report));
    assert!(csv.starts_with("\u{FEFF}path,name,bot,"));
    assert!(csv.contains(",attempts_p90\r\n池.toml,\"'=池, 1\",greedy,1,0,7,5,"));

    report.name = Some("a;b".into());
    assert!(to_csv(&[report.clone()]).contains(".toml,\"a;b\",greedy,"));

    let [test] = &PlayTest::parse_all(&csv.repeat(2)).unwrap()[..] else { panic!("{csv}") };
    assert_eq!((&*test.level, test.attempts, test.wins), ("池.toml", 10, 2 * report.totals.wins()));
    assert!(SimulationReport::parse_all(&csv).unwrap_err().message().contains("this is CSV"));
}

#[test]
fn rows_of_totals_are_passed_over_but_a_level_of_that_name_is_not() {
    let read = |rows: &str| PlayTest::parse_all(&format!("level,attempts,wins\n{rows}")).unwrap();
    for rows in [
        "a,10,4\nb,20,5\nTotal,30,9",
        "TOTAL:,30,9\na,10,4\nb,20,5",
        "a,10,4\nb,20,5\n,30,9",
        "a,10,4\nb,20,5\nTotal,,9",
        "a,10,4\nWorld 1 total,10,4\nb,20,5\n第二章 小计,20,5\n合计,30,9",
    ] {
        assert_eq!(read(rows), read("a,10,4\nb,20,5"), "{rows}");
    }
    assert_eq!(read("a,10,4\nTotal eclipse,20,5\nTotal,30,9")[1].level, "Total eclipse");
    assert_eq!(read("a,10,4\nb,20,5\nc,30,9").len(), 3);
}

#[test]
fn a_level_is_found_by_its_number() {
    let find = |label: &str, files: &[&str]| {
        let paths = files.iter().map(|file| format!("v2/{file}.toml"));
        let campaign = Vec::from_iter(Level::pack().into_iter().zip(paths));
        let found = find_level(label, &campaign).map_err(|error| error.to_string())?;
        Ok::<_, String>(files[campaign.iter().position(|it| it.0 == *found).unwrap()].to_owned())
    };
    for label in ["4", "04", "4.0", "Level 4", "#4", "第４关"] {
        assert_eq!(find(label, &["0-start", "level02", "4-pond"]), Ok("4-pond".into()));
        assert_eq!(find(label, &["1", "2a", "2b", "2c"]), Ok("2c".into()));
    }
    assert_eq!(find("2", &["lake", "pond"]), Ok("pond".into()));
    for label in ["3", "1-2", "Cave 2"] {
        assert!(find(label, &["1-a", "2-b", "4-c"]).unwrap_err().contains("no file or level"));
    }
    let unsure = find("2", &["1a", "1b", "2-pond"]).unwrap_err();
    assert!(unsure.contains("could be v2/2-pond.toml by its name, or v2/1b.toml"), "{unsure}");
}
