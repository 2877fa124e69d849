//! Undo and redo, by named snapshots.

pub struct History<T> {
    done: Vec<Step<T>>,
    undone: Vec<Step<T>>,
    /// Whether the last step came from the form that is still open, and so takes in more typing.
    growing: bool,
}

struct Step<T> {
    name: String,
    before: T,
    after: T,
}

impl<T: Clone> History<T> {
    pub fn new() -> Self {
        Self { done: Vec::new(), undone: Vec::new(), growing: false }
    }

    pub fn record(&mut self, name: String, before: T, after: T) {
        self.done.push(Step { name, before, after });
        self.undone.clear();
        self.growing = false;
    }

    /// Records a key press in a form. All of them, up to [`Self::seal`], are one step.
    pub fn record_typing(&mut self, name: String, before: T, after: T) {
        match self.done.last_mut().filter(|_| self.growing) {
            Some(step) => step.after = after,
            None => self.record(name, before, after),
        }
        self.growing = true;
    }

    /// Adds to the last step, if there is one.
    pub fn amend(&mut self, before: T, after: T) {
        match self.done.last_mut().filter(|_| self.undone.is_empty()) {
            Some(step) => step.after = after,
            None => self.record("Sheet".into(), before, after),
        }
    }

    /// Ends a run of typing, and says whether there was one.
    pub fn seal(&mut self) -> bool {
        std::mem::take(&mut self.growing)
    }

    pub fn undo(&mut self) -> Option<T> {
        self.growing = false;
        self.undone.push(self.done.pop()?);
        self.undone.last().map(|step| step.before.clone())
    }

    pub fn redo(&mut self) -> Option<T> {
        self.done.push(self.undone.pop()?);
        self.done.last().map(|step| step.after.clone())
    }

    pub fn undo_name(&self) -> Option<&str> {
        self.done.last().map(|step| step.name.as_str())
    }

    pub fn redo_name(&self) -> Option<&str> {
        self.undone.last().map(|step| step.name.as_str())
    }
}
