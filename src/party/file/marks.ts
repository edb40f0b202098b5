/** The gaps that the build leaves in the game for the workshop to fill. */
export const MARKS = { title: '@@TITLE@@', description: '@@DESCRIPTION@@', page: '@@PAGE@@', engine: '@@ENGINE@@' };

/** The id of the element in which a party's file keeps its draft. */
export const DRAFT_ELEMENT = 'party-draft';
/** The id of the element in which the workshop keeps the game with its gaps. */
export const TEMPLATE_ELEMENT = 'game-template';
/** The id of the element in which the workshop keeps the networks that find faces. */
export const WEIGHTS_ELEMENT = 'face-weights';
