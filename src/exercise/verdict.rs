//! What a judge says of a run.

/// How a run ended. It is serialized as `accepted`, `wrong-answer` and so on.
///
/// ```
/// let json = serde_json::to_string(&gridplay::exercise::Verdict::TimeLimit)?;
/// assert_eq!(json, r#""time-limit""#);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// The output is right.
    Accepted,
    /// The program ended well, with other output.
    WrongAnswer,
    /// The program crashed, or ended with a status other than 0.
    RuntimeError,
    /// The program ran too long.
    TimeLimit,
    /// The program held too much memory.
    MemoryLimit,
    /// The program wrote far too much.
    OutputLimit,
}
