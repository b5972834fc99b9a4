//! Writes a workbook of plain text and whole numbers. No cell is ever a formula.

use rust_xlsxwriter::{Format, FormatAlign, Workbook, Worksheet, XlsxError};

use super::Sheet;

/// Excel refuses a workbook with more in a cell, counted in UTF-16.
const MAX_CELL_UNITS: usize = 32_767;

pub fn xlsx(sheets: &[Sheet]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let filled = sheets.iter().try_for_each(|sheet| fill(workbook.add_worksheet(), sheet));
    filled.and_then(|()| workbook.save_to_buffer()).expect("a class is within Excel's limits")
}

fn fill(worksheet: &mut Worksheet, Sheet { name, rows }: &Sheet) -> Result<(), XlsxError> {
    let number = Format::new().set_align(FormatAlign::Top);
    // With the prefix, a text stays text when it is edited.
    let text = number.clone().set_text_wrap().set_quote_prefix();
    let heading = Format::new().set_bold().set_quote_prefix();
    worksheet.set_name(*name)?.set_freeze_panes(1, 0)?;
    for column in 0..rows.first().map_or(0, Vec::len) {
        let longest = rows.iter().filter_map(|row| Some(row.get(column)?.len())).max().unwrap_or(0);
        worksheet.set_column_width(column as u16, longest.clamp(8, 60) as f64 + 2.0)?;
    }
    for (line, row) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(row).filter(|(_, cell)| !cell.is_empty()) {
            // `007` is a word or a student's number, and would lose its zeros.
            match cell.parse::<u32>().ok().filter(|value| value.to_string() == *cell) {
                Some(value) => worksheet.write_with_format(line, column, value, &number),
                None => {
                    let format = if line == 0 { &heading } else { &text };
                    worksheet.write_string_with_format(line, column, shortened(cell), format)
                }
            }?;
        }
    }
    Ok(())
}

fn shortened(text: &str) -> String {
    let mut units = 0;
    let fits = |char: &char| {
        units += char.len_utf16();
        units <= MAX_CELL_UNITS
    };
    text.chars().take_while(fits).collect()
}
