// The command line imports the readers from their own files, and so goes without exceljs.

export { readXlsxGrid } from "./sheet-grid";
export { readXlsx } from "./xlsx/read-book";
export { writeXlsx } from "./xlsx/write-book";
