export async function copyFonts() {}
