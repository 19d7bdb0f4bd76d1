//! A Leptos signal whose type is erased inside, so that the page holds one copy of a signal's code
//! rather than one for each type of state.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use leptos::prelude::*;

type Erased = Box<dyn Any + Send + Sync>;

const ONLY_ONE_TYPE: &str = "a state only ever holds the type that it was made with";

pub struct State<T>(RwSignal<Erased>, PhantomData<fn() -> T>);

impl<T> Clone for State<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for State<T> {}

impl<T: Default + Send + Sync + 'static> Default for State<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Send + Sync + 'static> State<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new(Box::new(value)), PhantomData)
    }

    /// Inside an effect, this also subscribes to it.
    pub fn read(self) -> impl Deref<Target = T> {
        Typed(self.0.read(), PhantomData)
    }

    /// Subscribers are told when the guard is dropped.
    pub fn write(&self) -> impl DerefMut<Target = T> {
        Typed(self.0.write(), PhantomData)
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        self.read().clone()
    }

    /// Does nothing once the part of the page that made it has gone, which a task may outlast.
    pub fn set(self, value: T) {
        self.0.try_set(Box::new(value));
    }

    pub fn is_gone(self) -> bool {
        self.0.is_disposed()
    }
}

struct Typed<Guard, T>(Guard, PhantomData<T>);

impl<Guard: Deref<Target = Erased>, T: 'static> Deref for Typed<Guard, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.downcast_ref().expect(ONLY_ONE_TYPE)
    }
}

impl<Guard: DerefMut<Target = Erased>, T: 'static> DerefMut for Typed<Guard, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.downcast_mut().expect(ONLY_ONE_TYPE)
    }
}
