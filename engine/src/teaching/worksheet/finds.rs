//! The languages of a whole sheet, each with all that its task says about it.

use super::components::with_components;
use super::formulas::{self, Form, Sense};
use super::outline::Part;
use super::sentence::{Context, Mood, Sentence};
use super::tokens::{self, Kind, Token, joined};
use super::words;
use crate::notation::{self, Notation};

/// A part, read.
pub(super) struct Unit<'a> {
    pub part: &'a Part,
    pub tokens: Vec<Token>,
    pub sentences: Vec<Sentence>,
}

#[derive(Clone)]
pub(super) struct Find {
    pub unit: usize,
    pub name: Option<String>,
    pub form: Form,
    pub is_complemented: bool,
    pub alphabet: Option<String>,
    /// Whether the task itself names the alphabet.
    pub has_own_alphabet: bool,
    /// The alphabet is another task's, and the tasks before do not agree on it.
    pub has_doubtful_alphabet: bool,
    /// The items that it is made of.
    pub items: Vec<usize>,
    /// Units and tokens.
    pub unread: Vec<(usize, usize)>,
}

pub(super) struct Tasks<'a>(pub Vec<Unit<'a>>);

impl<'a> Tasks<'a> {
    pub fn read(parts: &'a [Part]) -> Self {
        let mut all = Self(Vec::new());
        for part in parts {
            // A heading counts only if it has a formula.
            let heading = part
                .heading
                .as_deref()
                .filter(|it| it.contains(['{', '*', '→', super::outline::FORMULA]));
            let heading = heading.map(|it| {
                it.split_once(": ").filter(|it| !it.0.contains('{')).map_or(it, |it| it.1)
            });
            // An item may repeat its marker.
            let text = part.text.trim_start();
            let text =
                text.strip_prefix(&part.marker).filter(|_| part.marker.len() > 1).unwrap_or(text);
            let tokens = tokens::tokens(&format!("{}\n\n{text}", heading.unwrap_or_default()));
            let opens_with_noun =
                !tokens.first().is_some_and(|it| it.is("order") || it.is("giving"))
                    && tokens.iter().take(5).any(|it| {
                        it.is("noun")
                            || it.is("complement")
                            || it.is_any(&["Menge", "Sprache", "set", "language"])
                    });
            let is_list = |parent: &Unit| {
                parent.lists_languages()
                    || parent.asks_for_device()
                        && (opens_with_noun
                            || tokens.len() < 3
                                && parent
                                    .sentences
                                    .last()
                                    .is_some_and(|it| parent.tokens[it.range.end - 1].text != "."))
            };
            let is_listed =
                part.is_item() && part.parent.is_some_and(|parent| is_list(&all.0[parent]));
            let mut context = Context {
                is_listed,
                is_in_hint: part.parent.is_some_and(|it| all.0[it].ends_in_hint()),
            };
            let mut sentences = Vec::new();
            for range in tokens::sentences(&tokens) {
                context.is_in_hint &= sentences.is_empty() || tokens[range.start].gap != "\n\n";
                let opens_hint = tokens[range.clone()]
                    .windows(2)
                    .take(2)
                    .any(|two| two[0].is("hint") && two[1].is_any(&[":", "."]));
                sentences.push(Sentence::read(&tokens, range, context));
                context =
                    Context { is_listed: false, is_in_hint: context.is_in_hint || opens_hint };
            }
            all.0.push(Unit { part, tokens, sentences });
        }
        all
    }

    /// The unit, and those around it, innermost first.
    pub fn around(&self, unit: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(unit), |&own| self.0[own].part.parent)
    }

    pub fn children(&self, unit: usize) -> impl Iterator<Item = usize> {
        let inside = (unit + 1..self.0.len())
            .take_while(move |&own| self.0[own].part.parent.is_some_and(|it| it >= unit));
        inside.filter(move |&own| self.0[own].part.parent == Some(unit))
    }

    /// It stops past `limit`.
    pub fn finds(&self, limit: usize) -> Vec<Find> {
        let (mut finds, mut general, mut last) = (Vec::<Find>::new(), None, None);
        let mut earlier = rustc_hash::FxHashSet::default();
        for (place, unit) in self.0.iter().enumerate() {
            if finds.len() > limit {
                break;
            }
            if finds.iter().any(|find| find.items.contains(&place)) {
                continue;
            }
            for (number, sentence) in unit.sentences.iter().enumerate() {
                let own = self.alphabet(place, number);
                let alphabet = own.clone().or(general.clone()).or(last.clone());
                let has_doubtful_alphabet = own.is_none() && general.is_none() && earlier.len() > 1;
                last = own.clone().or(last);
                earlier.extend(own.clone());
                let find = |name, form| Find {
                    unit: place,
                    name,
                    form,
                    is_complemented: false,
                    alphabet: alphabet.clone(),
                    has_own_alphabet: own.is_some(),
                    has_doubtful_alphabet,
                    items: Vec::new(),
                    unread: sentence.unread.iter().map(|&at| (place, at)).collect(),
                };
                // A claim about any languages A and B gives none.
                let is_known =
                    |name: String| finds.iter().any(|find| find.name.as_ref() == Some(&name));
                let is_concrete = |own: &&(Option<String>, Form)| !matches!(&own.1, Form::Derived(text) if !formulas::names(text).all(|it| is_known(it.1)));
                for (name, form) in Vec::from_iter(sentence.languages.iter().filter(is_concrete)) {
                    finds.extend(self.completed(find(name.clone(), form.clone()), number));
                }
                if sentence.languages.is_empty()
                    && sentence.mood == Mood::Asking
                    && !unit.lists_languages()
                {
                    self.refer_back(find(None, Form::Derived(String::new())), sentence, &mut finds);
                }
            }
            // An alphabet that stands by itself holds until the next such one.
            if finds.last().is_none_or(|find| find.unit != place)
                && unit.part.parent.is_none()
                && self
                    .children(place)
                    .all(|it| self.0[it].sentences.iter().all(|own| own.languages.is_empty()))
            {
                general = self.alphabet(place, usize::MAX).or(general);
            }
        }
        finds
    }

    /// The nearest that is declared, in the sentence, in its part or around that.
    fn alphabet(&self, unit: usize, sentence: usize) -> Option<String> {
        let declared = |own: &Sentence| {
            own.senses.iter().find_map(|sense| match sense {
                _ if own.mood == Mood::Hint => None,
                Sense::Alphabet(symbols) | Sense::Universe(symbols) => Some(symbols.clone()),
                Sense::Tuple { parts, .. } => formulas::symbols(&parts[1]),
                _ => None,
            })
        };
        self.around(unit).find_map(|place| {
            let all = &self.0[place].sentences;
            let (before, after) = all.split_at(if place == unit {
                sentence.saturating_add(1).min(all.len())
            } else {
                all.len()
            });
            before.iter().rev().chain(after).find_map(declared)
        })
    }

    /// With what the rest of the task adds. It may turn out to be several languages, or none.
    fn completed(&self, mut find: Find, sentence: usize) -> Vec<Find> {
        let unit = &self.0[find.unit];
        let own = &unit.sentences[sentence];
        let listing = unit.part.parent.map(|it| &self.0[it]).filter(|it| it.lists_languages());
        let orders = listing
            .iter()
            .flat_map(|it| &it.sentences)
            .filter(|it| it.languages.is_empty() && it.complements);
        find.is_complemented = own.complements != (orders.count() == 1);
        if let Form::Expression(text) = &mut find.form
            && !text.contains('{') | text.contains('[')
            && self.around(find.unit).any(|it| {
                self.0[it]
                    .tokens
                    .iter()
                    .any(|own| own.text.split(' ').any(|word| words::is("programming", word)))
            })
        {
            *text = text.replace("^+", "+").replace('+', "^+");
        }
        if let Form::Rules(_) = find.form {
            self.take_further_rules(&mut find);
        }
        let mut all = match &find.form {
            Form::Words(text)
                if unit.tokens[own.range.clone()]
                    .last()
                    .is_some_and(|it| !it.is_any(&[".", "?"]))
                    | text.contains("following")
                    | text.contains("folgende")
                    && self.children(find.unit).next().is_some() =>
            {
                self.with_listed_conditions(find)
            }
            _ => vec![find],
        };
        for find in &mut all {
            self.heed_other_sentences(find, sentence);
            with_components(find, self);
        }
        // "It has no rule B → ε" gives no grammar.
        all.retain(|find| !matches!(&find.form, Form::Rules(rules) if is_mere_rule(rules)));
        all
    }

    /// One grammar may go on over several items.
    fn take_further_rules(&self, find: &mut Find) {
        let rules_of = |unit: &Unit| match &Vec::from_iter(
            unit.tokens.iter().filter(|it| it.kind != Kind::Mark && !it.is_any(&["and", "und"])),
        )[..]
        {
            [only] if only.has_rule() && !only.text.contains("= ") => Some(only.text.clone()),
            _ => None,
        };
        let part = self.0[find.unit].part;
        let (Form::Rules(rules), Some(_)) = (&mut find.form, rules_of(&self.0[find.unit])) else {
            return;
        };
        let are_several = part.parent.is_some_and(|it| self.0[it].has("several"));
        let left =
            |rules: &str| rules.split(['→', '-', ':']).next().unwrap_or_default().trim().to_owned();
        for next in (find.unit + 1..self.0.len())
            .take_while(|&it| self.0[it].part.parent == part.parent && self.0[it].part.is_item())
        {
            let is_single = !rules.contains('|') && !are_several;
            let goes_on = |more: &String| {
                if left(more) == left(rules) {
                    is_single || part.is_bullet && !are_several
                } else {
                    !are_several
                        || rules.contains(&left(more))
                            && !rules.contains(&format!("{} →", left(more)))
                }
            };
            let Some(more) = rules_of(&self.0[next]).filter(goes_on) else { break };
            *rules += &format!("\n{more}");
            find.items.push(next);
        }
    }

    /// "All words that", and then a list: of one language's conditions, or of several languages.
    fn with_listed_conditions(&self, mut find: Find) -> Vec<Find> {
        let (unit, Form::Words(stem)) = (&self.0[find.unit], find.form.clone()) else {
            return vec![find];
        };
        find.items = self.children(find.unit).collect();
        let items = Vec::from_iter(find.items.iter().map(|&it| &self.0[it]));
        if items.iter().any(|item| {
            item.sentences.first().is_none_or(|it| {
                it.mood == Mood::Asking && !item.tokens[0].is_any(&["are", "do", "is", "include"])
            })
        }) {
            find.items.clear();
            return vec![find];
        }
        let text = |item: &Unit| joined(&item.tokens).trim_end_matches(['.', ',', ';']).to_owned();
        let ends_with = |words: &[&str]| {
            items.iter().any(|item| item.tokens.last().is_some_and(|it| it.is_any(words)))
        };
        let is_linked = ends_with(&["and", "und", "or", "oder"]);
        let stem = stem.trim_end_matches(':');
        if unit.has("several") && !is_linked && !items[0].part.is_bullet {
            let one = |(&unit, item): (&usize, &&Unit)| Find {
                unit,
                form: Form::Words(format!("{stem} {}", text(item))),
                items: vec![unit],
                ..find.clone()
            };
            return find.items.iter().zip(&items).map(one).collect();
        }
        let list = Vec::from_iter(items.iter().map(|item| text(item)));
        find.form = Form::Words(match is_linked {
            true => format!(
                "{stem} {}",
                list.join(", ")
                    .replace("and,", "and")
                    .replace("und,", "und")
                    .replace("or,", "or")
                    .replace("oder,", "oder")
            ),
            false => format!("{stem}:\n- {}", list.join("\n- ")),
        });
        if !is_linked
            && (!unit.has("conditions")
                || unit
                    .tokens
                    .iter()
                    .any(|it| it.is_any(&["one", "either", "eine", "einer", "none", "keine"])))
        {
            find.unread.extend(
                find.items
                    .iter()
                    .flat_map(|&item| (0..self.0[item].tokens.len()).map(move |at| (item, at))),
            );
        }
        vec![find]
    }

    /// A description takes in the sentences that go on with it. Any other that may narrow is unread.
    fn heed_other_sentences(&self, find: &mut Find, sentence: usize) {
        let bullets = self
            .children(find.unit)
            .filter(|&it| self.0[it].part.is_bullet && !find.items.contains(&it));
        for place in Vec::from_iter(self.around(find.unit).chain(bullets)) {
            let unit = &self.0[place];
            let next_language = (sentence + 1..unit.sentences.len())
                .find(|&it| !unit.sentences[it].languages.is_empty());
            for (number, other) in unit.sentences.iter().enumerate() {
                let is_own = place == find.unit;
                let is_order_of_list = !is_own
                    && other.mood == Mood::Asking
                    && other.languages.is_empty()
                    && unit.lists_languages()
                    && unit.tokens[other.range.clone()]
                        .iter()
                        .any(|it| it.is("operation") || it.is("negation") || it.is("complement"));
                if is_order_of_list {
                    find.unread.extend(other.unread.iter().map(|&at| (place, at)));
                } else if !other.may_narrow(&unit.tokens, is_own)
                    || is_own && next_language.is_some_and(|next| number > next)
                {
                } else if let (Form::Words(text), true) =
                    (&mut find.form, is_own && number > sentence && other.mood != Mood::Asking)
                {
                    *text += &format!(
                        ". {}",
                        joined(&unit.tokens[other.range.clone()]).trim_end_matches('.')
                    );
                } else {
                    find.unread.extend(other.range.clone().map(|at| (place, at)));
                }
            }
        }
    }

    /// "Give a DFA for its complement" asks for a language that is made from an earlier one.
    fn refer_back(&self, mut find: Find, sentence: &Sentence, finds: &mut Vec<Find>) {
        let tokens = &self.0[find.unit].tokens[sentence.range.clone()];
        let has = |class| tokens.iter().any(|token| token.is(class));
        let named = Vec::from_iter(
            tokens
                .iter()
                .filter(|it| it.kind == Kind::Formula)
                .filter_map(|it| formulas::name(&it.text)),
        );
        let task = self.around(find.unit).last();
        let near = Vec::from_iter((0..finds.len()).filter(|&it| {
            self.around(finds[it].unit).last() == task && !finds[it].is_complemented
        }));
        let by_name = (0..finds.len())
            .rfind(|&it| finds[it].name.as_ref().is_some_and(|name| named.contains(name)));
        let base = by_name.or(near.first().copied().filter(|_| near.len() == 1));
        match base {
            _ if !(has("device") || sentence.complements && has("property")) => {}
            Some(base) if sentence.complements => {
                let earlier = finds[base].clone();
                let is_only_given = earlier.unit == find.unit
                    && !self.0[find.unit]
                        .sentences
                        .iter()
                        .any(|it| it.mood == Mood::Asking && it.range.end <= sentence.range.start);
                if is_only_given && matches!(earlier.form, Form::Expression(_) | Form::Words(_)) {
                    finds.remove(base);
                }
                find.unread.extend(earlier.unread.iter().copied());
                finds.push(Find {
                    unit: find.unit,
                    name: None,
                    is_complemented: true,
                    unread: find.unread,
                    ..earlier
                });
            }
            _ if !near.is_empty() && (has("operation") || has("complement")) => finds.push(find),
            _ => {}
        }
    }
}

impl Unit<'_> {
    pub fn has(&self, class: &str) -> bool {
        self.tokens.iter().any(|token| token.is(class))
    }

    fn lists_languages(&self) -> bool {
        self.sentences.iter().any(|sentence| {
            let has =
                |class| self.tokens[sentence.range.clone()].iter().any(|token| token.is(class));
            let is_open = self.tokens[sentence.range.end - 1].text == ":";
            let of_claims = self.tokens[sentence.range.clone()].iter().any(|it| {
                it.is_any(&[
                    "statements",
                    "claims",
                    "Aussagen",
                    "Behauptungen",
                    "words",
                    "Wörter",
                    "strings",
                    "questions",
                    "Fragen",
                ]) && !has("language")
            });
            sentence.languages.is_empty()
                && sentence.mood != Mood::Hint
                && (has("pointer") || is_open)
                && (has("language") || has("several") && has("device"))
                && !of_claims
        })
    }

    fn asks_for_device(&self) -> bool {
        let asks = |own: &Sentence| {
            own.mood == Mood::Asking
                && own.languages.is_empty()
                && self.tokens[own.range.clone()].iter().any(|it| it.is("device"))
        };
        self.sentences.iter().any(asks)
    }

    fn ends_in_hint(&self) -> bool {
        matches!(&self.tokens[..], [.., hint, colon] if hint.is("hint") && colon.text == ":")
    }
}

fn is_mere_rule(rules: &str) -> bool {
    let grammar = Notation::parse(notation::Kind::Grammar, rules, None);
    grammar.is_ok_and(|own| {
        own.symbols().is_empty()
            || matches!(&own.form, notation::Form::Grammar(it) if it.rules.len() == 1)
    })
}
