//! A language in another tool's format.

use leptos::prelude::*;
use nile::api::{ExportFormat, ExportRequest, ExportResponse, LanguageInput};
use nile_app::services::engine::{self, Fallible};
use nile_app::services::files;
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{bind, button, copy_button, labelled, read_only, select};
use nile_app::widgets::notice::{fault, politely};
use nile_app::widgets::{group, live, stack};

use crate::fields::{file_stem, on_demand, remarks};

#[derive(Clone, PartialEq)]
pub struct Exportable {
    /// For the file.
    pub name: String,
    pub alphabet: String,
    pub language: LanguageInput,
    pub nile: Option<String>,
}

pub fn exports(id: &'static str, source: Signal<Option<Exportable>>) -> AnyView {
    on_demand(t!("export-language"), move || {
        let format = RwSignal::new("jflap".to_owned());
        let written = Job::new().follow(move || {
            let (source, format) = (source.get(), format.get());
            async move {
                let source = source?;
                Some((file_stem(&source.name), write(source, &format).await))
            }
        });
        let formats = [
            ("jflap", "JFLAP".into()),
            ("dot", "Graphviz DOT".into()),
            ("tikz", "TikZ".into()),
            ("svg", t!("format-svg")),
            ("regex", t!("notation", kind = "regex")),
            ("latex", "LaTeX".into()),
            ("nile", t!("format-nile")),
        ];
        let has_nile = source.get().is_some_and(|source| source.nile.is_some());
        let formats = formats.into_iter().filter(|(key, _)| has_nile || *key != "nile");
        let formats = formats.map(|(key, name)| (key.into(), name)).collect();
        let result = live(move || {
            Some(match written.get()? {
                (stem, Ok(export)) => output(stem, export),
                (_, Err(failure)) => politely(fault(failure.message())),
            })
        });
        stack![
            group!("narrow"; labelled(id, t!("format"), select(id, formats, bind(format)))),
            result
        ]
    })
}

async fn write(source: Exportable, name: &str) -> Fallible<ExportResponse> {
    let format = match name {
        "jflap" => ExportFormat::Jflap,
        "dot" | "svg" => ExportFormat::Dot,
        "tikz" => ExportFormat::Tikz,
        "regex" => ExportFormat::Regex,
        _ => ExportFormat::Latex,
    };
    let nile = source.nile.filter(|_| name == "nile");
    let language = nile.map_or(source.language, LanguageInput::Nile);
    let alphabet = Some(source.alphabet).filter(|symbols| !symbols.is_empty());
    let export =
        engine::ask_aside(ExportRequest { alphabet, lang: lang(), language, format }).await?;
    if name != "svg" {
        return Ok(export);
    }
    // Within a page it needs no namespace, but as a file it does.
    let drawn = engine::draw(&export.text).await?;
    let inside = drawn.split_once("<svg").map_or("", |(_, inside)| inside);
    let text = format!(r#"<svg xmlns="http://www.w3.org/2000/svg"{inside}"#);
    Ok(ExportResponse { text, extension: "svg".into(), ..export })
}

fn output(stem: String, ExportResponse { text, extension, notes }: ExportResponse) -> AnyView {
    let field = read_only(t!("exported-text"), text.clone());
    let name = format!("{stem}.{extension}");
    let label = t!("download-file", name = name.clone());
    let copied = text.clone();
    let download = move || files::download(&name, "application/octet-stream", text.as_bytes());
    group!("stack exported";
        field,
        remarks("aside", &notes),
        group!("row actions"; button("", label, download), copy_button("quiet", t!("copy"), move || copied.clone())),
    )
}
