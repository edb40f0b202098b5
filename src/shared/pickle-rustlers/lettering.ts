/** The posters' slab serif, for what is drawn on a canvas. `styles/paper.css` names the same faces. */
export const POSTER_FONT = 'Rockwell, "Rockwell Nova", "Roboto Slab", Georgia, "DejaVu Serif", serif';
