//! Writes a workbook of plain text and whole numbers. No cell is ever a formula.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipWriter, result::ZipResult};

use super::Sheet;
use crate::html::escape;

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml";
/// Excel refuses a workbook with more in a cell, counted in UTF-16.
const MAX_CELL_UNITS: usize = 32_767;
/// Style 1 is the header's, and style 2 wraps a text and keeps it text when it is edited.
const STYLES: &str = r#"<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="3"><xf xfId="0" applyAlignment="1"><alignment vertical="top"/></xf><xf xfId="0" fontId="1" applyFont="1" quotePrefix="1"/>
<xf xfId="0" quotePrefix="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>"#;

pub fn xlsx(sheets: &[Sheet]) -> Vec<u8> {
    let each = |entry: &dyn Fn(usize, &Sheet) -> String| {
        String::from_iter((1..).zip(sheets).map(|(n, sheet)| entry(n, sheet)))
    };
    let link = |id: &str, kind: &str, target: &str| {
        format!(
            r#"<Relationship Id="{id}" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
        )
    };
    let links = |body: String| {
        format!(
            r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{body}</Relationships>"#
        )
    };
    let part = |name: &str, kind: &str| {
        format!(r#"<Override PartName="/xl/{name}.xml" ContentType="{TYPE}.{kind}+xml"/>"#)
    };
    let types = part("workbook", "sheet.main")
        + &part("styles", "styles")
        + &each(&|n, _| part(&format!("worksheets/sheet{n}"), "worksheet"));
    let listed = each(&|n, sheet| {
        format!(r#"<sheet name="{}" sheetId="{n}" r:id="sheet{n}"/>"#, sheet.name)
    });
    let mut parts = vec![
        (
            "[Content_Types].xml".to_owned(),
            format!(
                r#"<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{types}</Types>"#
            ),
        ),
        ("_rels/.rels".into(), links(link("workbook", "officeDocument", "xl/workbook.xml"))),
        ("xl/workbook.xml".into(), root("workbook", &format!("<sheets>{listed}</sheets>"))),
        (
            "xl/_rels/workbook.xml.rels".into(),
            links(
                link("styles", "styles", "styles.xml")
                    + &each(&|n, _| {
                        link(&format!("sheet{n}"), "worksheet", &format!("worksheets/sheet{n}.xml"))
                    }),
            ),
        ),
        ("xl/styles.xml".into(), root("styleSheet", STYLES)),
    ];
    parts.extend(
        (1..)
            .zip(sheets)
            .map(|(n, sheet)| (format!("xl/worksheets/sheet{n}.xml"), worksheet(&sheet.rows))),
    );
    pack(&parts).expect("memory takes it")
}

pub(super) fn pack(parts: &[(String, String)]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(name.as_str(), SimpleFileOptions::default())?;
        zip.write_all(content.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn root(name: &str, body: &str) -> String {
    format!(
        r#"<{name} xmlns="{SCHEMAS}/spreadsheetml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships">{body}</{name}>"#
    )
}

fn worksheet(rows: &[Vec<String>]) -> String {
    let mut body = String::from(
        r#"<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews><cols>"#,
    );
    for column in 0..rows.first().map_or(0, Vec::len).max(1) {
        let longest = rows.iter().filter_map(|row| Some(row.get(column)?.len())).max().unwrap_or(0);
        body += &format!(
            r#"<col min="{0}" max="{0}" width="{1}" customWidth="1"/>"#,
            column + 1,
            longest.clamp(8, 60) + 2
        );
    }
    body += "</cols><sheetData>";
    for (line, row) in (1..).zip(rows) {
        body += &format!(r#"<row r="{line}">"#);
        for (column, text) in row.iter().enumerate().filter(|it| !it.1.is_empty()) {
            body +=
                &cell(&format!("{}{line}", letters(column)), text, if line == 1 { 1 } else { 2 });
        }
        body += "</row>";
    }
    root("worksheet", &(body + "</sheetData>"))
}

fn cell(place: &str, text: &str, style: u8) -> String {
    // `007` is a word or a student's number, and would lose its zeros.
    if text.parse::<u32>().is_ok_and(|number| number.to_string() == text) {
        return format!(r#"<c r="{place}"><v>{text}</v></c>"#);
    }
    let mut units = 0;
    let fits = |char: &char| {
        units += char.len_utf16();
        units <= MAX_CELL_UNITS
    };
    // `_x0041_` would be read as `A`.
    let text = escape(&text.chars().take_while(fits).collect::<String>());
    let text = if text.split("_x").skip(1).any(|it| it.get(4..5) == Some("_")) {
        text.replace("_x", "_x005F_x")
    } else {
        text
    };
    format!(
        r#"<c r="{place}" s="{style}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>"#
    )
}

fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}
