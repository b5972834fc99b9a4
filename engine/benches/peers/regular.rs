//! Regular expressions over a and b with Boolean operators, which all the peers can be given.

#[derive(Clone)]
pub enum Regular {
    Word(&'static str),
    Any,
    Star(Box<Self>),
    Power(Box<Self>, usize),
    Not(Box<Self>),
    Concat(Vec<Self>),
    And(Vec<Self>),
    Or(Vec<Self>),
}

impl Regular {
    pub fn all() -> Self {
        Self::Any.star()
    }

    pub fn star(self) -> Self {
        Self::Star(self.into())
    }

    pub fn power(self, times: usize) -> Self {
        Self::Power(self.into(), times)
    }

    pub fn complement(self) -> Self {
        Self::Not(self.into())
    }

    pub fn anywhere(self) -> Self {
        Self::Concat(vec![Self::all(), self, Self::all()])
    }

    pub fn nile(&self) -> String {
        match self {
            Self::Word(word) => (*word).into(),
            Self::Any => "ANY".into(),
            Self::Star(inner) if matches!(**inner, Self::Any) => "TRUE".into(),
            Self::Star(inner) => format!("REP({})", inner.nile()),
            Self::Power(inner, times) => format!("REP(={times},{})", inner.nile()),
            Self::Not(inner) => format!("!{}", inner.nile()),
            Self::Concat(parts) => format!("({})", joined(parts, Self::nile, ";")),
            Self::And(parts) => format!("({})", joined(parts, Self::nile, "&")),
            Self::Or(parts) => format!("({})", joined(parts, Self::nile, "|")),
        }
    }
}

pub fn joined(parts: &[Regular], write: impl FnMut(&Regular) -> String, separator: &str) -> String {
    parts.iter().map(write).collect::<Vec<_>>().join(separator)
}
