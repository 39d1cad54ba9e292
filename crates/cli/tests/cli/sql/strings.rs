//! The static strings in Rust source, as the compiler would put them together.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use proc_macro2::TokenStream;
use proc_macro2::TokenTree::{self, Group, Ident, Literal, Punct};

/// The `macro_rules` that take nothing but literals, by name.
#[derive(Default)]
pub struct Macros(HashMap<String, Macro>);

struct Macro {
    parameters: Vec<String>,
    body: TokenStream,
}

type Arguments = HashMap<String, String>;

impl Macros {
    pub fn defined_in<'a>(sources: impl IntoIterator<Item = &'a str>) -> Self {
        let mut macros = Self::default();
        sources.into_iter().for_each(|source| macros.collect(source.parse().unwrap()));
        macros
    }

    /// The strings outside attributes, with `concat!`, `include_str!` and these macros expanded.
    pub fn strings(&self, source: &str, file: &Path) -> Vec<String> {
        self.expand(source.parse().unwrap(), &Arguments::new(), file)
    }

    fn collect(&mut self, stream: TokenStream) {
        for tokens in suffixes(&Vec::from_iter(stream)) {
            if let Some((name, definition)) = Macro::parse(tokens) {
                let earlier = self.0.insert(name.clone(), definition);
                assert!(earlier.is_none(), "two macros are called `{name}`; rename one");
            } else if let [Group(group), ..] = tokens {
                self.collect(group.stream());
            }
        }
    }

    fn expand(&self, stream: TokenStream, arguments: &Arguments, file: &Path) -> Vec<String> {
        let tokens = Vec::from_iter(stream);
        let (mut rest, mut found) = (&tokens[..], Vec::new());
        while !rest.is_empty() {
            let (length, strings) = match rest {
                _ if Macro::parse(rest).is_some() => (4, Vec::new()),
                [hash, Group(_), ..] if is(hash, '#') => (2, Vec::new()),
                [hash, bang, Group(_), ..] if is(hash, '#') && is(bang, '!') => (3, Vec::new()),
                [dollar, Ident(name), ..] if is(dollar, '$') => {
                    (2, Vec::from_iter(arguments.get(&name.to_string()).cloned()))
                }
                [Ident(name), bang, Group(input), ..] if is(bang, '!') => {
                    let input = self.expand(input.stream(), arguments, file);
                    (3, self.call(&name.to_string(), input, file))
                }
                [Group(group), ..] => (1, self.expand(group.stream(), arguments, file)),
                [Literal(literal), ..] => match syn::Lit::new(literal.clone()) {
                    syn::Lit::Str(text) => (1, vec![text.value()]),
                    _ => (1, Vec::new()),
                },
                _ => (1, Vec::new()),
            };
            found.extend(strings);
            rest = &rest[length..];
        }
        found
    }

    /// The strings that a macro makes of those in its input. An unknown one leaves them as they are.
    fn call(&self, name: &str, input: Vec<String>, file: &Path) -> Vec<String> {
        match (name, self.0.get(name)) {
            ("concat", _) => vec![input.concat()],
            ("include_str", _) => {
                vec![fs::read_to_string(file.with_file_name(input.concat())).unwrap()]
            }
            (_, Some(Macro { parameters, body })) => {
                assert_eq!(input.len(), parameters.len(), "`{name}!` in {}", file.display());
                self.expand(body.clone(), &parameters.iter().cloned().zip(input).collect(), file)
            }
            (_, None) => input,
        }
    }
}

impl Macro {
    /// The definition that `tokens` begin with, if it has one rule and takes nothing but literals.
    fn parse(tokens: &[TokenTree]) -> Option<(String, Self)> {
        let [Ident(keyword), _, Ident(name), Group(rules), ..] = tokens else { return None };
        if keyword != "macro_rules" {
            return None;
        }
        let rule = Vec::from_iter(rules.stream());
        let ([Group(matcher), _, _, Group(body)] | [Group(matcher), _, _, Group(body), _]) =
            &rule[..]
        else {
            return None;
        };
        let mut parameters = Vec::new();
        for tokens in suffixes(&Vec::from_iter(matcher.stream())) {
            match tokens {
                [dollar, rest @ ..] if is(dollar, '$') => match rest {
                    [Ident(name), _, Ident(kind), ..] if kind == "literal" => {
                        parameters.push(name.to_string())
                    }
                    [Group(optional), ..] if optional.stream().to_string() == "," => {}
                    _ => return None,
                },
                _ => {}
            }
        }
        Some((name.to_string(), Self { parameters, body: body.stream() }))
    }
}

fn suffixes(tokens: &[TokenTree]) -> impl Iterator<Item = &[TokenTree]> {
    (0..tokens.len()).map(|start| &tokens[start..])
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, Punct(punct) if punct.as_char() == mark)
}
