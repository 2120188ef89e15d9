use ability_api::prelude::*;

/// One of the choices, each as likely as the others.
pub(crate) fn pick<T>(cx: &mut Context, choices: impl IntoIterator<Item = T>) -> Option<T> {
    let choices = Vec::from_iter(choices);
    let index = (cx.random() * choices.len() as f32) as usize;
    choices.into_iter().nth(index)
}
