//! Random pairs: unrelated ones, near-misses, and ones that are equivalent by a law.

use crate::language::syntax::random::{Generator, Level};
use crate::language::syntax::{Expr, parse};

#[derive(Clone, Copy, Debug)]
pub enum Family {
    Anything(Level),
    Positions,
    Counts,
    Splits,
    Bounded,
    Prefixes,
    Twins,
    Repeated,
}

pub const FAMILIES: [Family; 11] = [
    Family::Anything(Level::Regular),
    Family::Anything(Level::Counting),
    Family::Anything(Level::Numbers),
    Family::Anything(Level::Words),
    Family::Positions,
    Family::Counts,
    Family::Splits,
    Family::Bounded,
    Family::Prefixes,
    Family::Twins,
    Family::Repeated,
];

/// `@` is the expression, and `#` another one.
const LAWS: [&str; 8] = [
    "(@&#)|(@&!#)",
    "(@|#)&(#->@)",
    "REVERSE(REVERSE(@);EPS)",
    "(@&LEN EVEN)|(@&LEN ODD)",
    "XOR(#,XOR(#,@))",
    "EX(z):LEN=z&RANGE(1,z,@)",
    "(@&EPS)|(@&BEGIN(ANY))",
    "(@&COUNT(a)<COUNT(b))|(@&COUNT(a)>=COUNT(b))",
];

pub struct Pair {
    pub sides: [Expr; 2],
    pub is_equivalent_by_law: bool,
}

impl Family {
    pub fn generator(self, seed: u64, symbols: &str) -> Generator {
        Generator::new(
            seed,
            symbols,
            if let Self::Anything(level) = self { level } else { Level::Regular },
        )
    }

    fn templates(self) -> &'static [&'static str] {
        match self {
            Self::Anything(_) => &[],
            Self::Positions => &[
                "FORALL(i):AT(i,$W)->AT(i+$N,$X)",
                "EX(i,j):i+$N$Cj&AT(i,$S)&RANGE(i,j-$N,$X)",
                "FORALL(i,POS):AT(2*i-$N,$S)->AT(2*i,$S)|i$C$N",
                "EX(i):AT(LEN-i,$S)&!AT(LEN-i-$N,$W)&i ODD",
                "FORALL(i):AT(i,$S)->(EX(j,$Ci):AT(j,$S)|j$CLEN+$N)",
                "EX(i,$C$N):RANGE($N,i+$N,$X)&!AT(i+$N,$S)&i$CLEN",
            ],
            Self::Counts => &[
                "$M$C$M+$N",
                "$X&2*$M$C$M",
                "$M$C$M|$X&$M=$M MOD 3",
                "$M+$M$C$M&$M$C$N",
                "$W;$M$C$M",
                "REP($C$M,$W)",
            ],
            Self::Splits => &[
                "EX(i):HAS($Ci,$S);$S;REP($Ci,$S)",
                "EX(i):HAS($Ci,$W);HAS($Ci,$S)",
                "EX(i):BEGIN($Ci,$S)&END(=i+$N,$S)",
                "EX(i):LEN=i;$X;LEN$Ci+$N",
                "COUNT($S)$CCOUNT($S);$X;LEN$C2*COUNT($S)",
                "EX(i):LEN$C2*i&RANGE(1,i,HAS($C$N,$S))&HAS($Ci,$S)",
                "EX(i):REP(=i,REP(b);a);$X;REP($Ci,$S)",
            ],
            Self::Bounded => &[
                "EX(i):REP(=i,$W);REP($C2*i-$N,$W)",
                "EX(i,j):REP(=i,$S);REP($Cj,$S);REP(=i+j,$W)",
                "(REP($W);$S;REP($W))&$M$C$M",
                "(REP($S);REP($W))&(FORALL(i):AT(i,$S)->AT(2*i-$N,$S)|2*i$CLEN)",
                "(REP($S);REP($S);REP($W))&PALINDROME",
            ],
            Self::Prefixes => &[
                "EVERYPREFIX(COUNT(a)+$N$CCOUNT(b))&COUNT(a)$CCOUNT(b)",
                "$X&EVERYSUFFIX(COUNT($W)-COUNT($S) IS(>=-$N&<=$N))",
                "FORALL(i,POS):RANGE(1,i,COUNT(a)$CCOUNT(b)+$N)|AT(i+$N,$S)",
                "!(COUNT(a)$CCOUNT(b)+$N;$W;TRUE)",
            ],
            Self::Twins => &[
                "PALINDROME&$X",
                "PALINDROME&$M$C$M",
                "EX(u):(u&$X);$X;REVERSE(u)",
                "EX(u):(u&LEN>=$N);TRUE;REVERSE(u)",
                "EX(u):u;$W;(u&$X)",
                "$X&(EX(u):u;u)",
                "EX(u):$S;u;(u|$S);(REVERSE(u)&LEN$C$N)",
                "FORALL(i,POS):AT(i,$S)->AT(LEN+$N-i,$S)",
            ],
            Self::Repeated => &[
                "REP(COUNT(a)=COUNT(b)+$N);$X",
                "REP($P,PALINDROME&LEN>$N|$W)",
                "REP(PALINDROME;$S);REP($S|PALINDROME)",
            ],
        }
    }

    fn text(self, generator: &mut Generator) -> String {
        if let Self::Anything(_) = self {
            return generator.expr(3).to_string();
        }
        let template = generator.choose(self.templates());
        let depth = generator.rng.usize(..2);
        generator.fill(template, depth)
    }

    pub fn pair(self, generator: &mut Generator) -> Pair {
        let (text, other) = (self.text(generator), self.text(generator));
        let kind = generator.rng.u8(..5);
        let by_law = generator
            .choose(&LAWS)
            .replace('@', &format!("({text})"))
            .replace('#', &format!("({other})"));
        let second = match kind {
            0 => other,
            1 => by_law,
            2 => mutated(&by_law, generator),
            _ => mutated(&text, generator),
        };
        Pair {
            sides: [generator.parse(&text), generator.parse(&second)],
            is_equivalent_by_law: kind == 1,
        }
    }
}

/// The text with one sign changed, if a few tries give one that parses.
fn mutated(text: &str, generator: &mut Generator) -> String {
    for _ in 0..20 {
        let place = generator.rng.usize(..text.len());
        let options: &[&str] = match text.as_bytes()[place] {
            b'a'..=b'c' => &["a", "b", "ab", "(a|b)"],
            b'0'..=b'9' => &["0", "1", "2", "3"],
            b'<' | b'=' | b'>' => &["<", "<=", "=", ">=", ">"],
            b'&' | b'|' | b';' => &["&", "|", ";"],
            _ => continue,
        };
        let changed = [&text[..place], generator.choose(options), &text[place + 1..]].concat();
        if changed != text && parse(&changed, &generator.alphabet).is_ok() {
            return changed;
        }
    }
    text.to_owned()
}
