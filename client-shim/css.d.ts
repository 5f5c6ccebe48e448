/** The bundler hands a style sheet over as minified text. */
declare module '*.css' {
  const css: string
  export default css
}
