//! A script as it is for one number of seats and one variant, and each thread's VM for it.

use std::{
    cell::{Cell, RefCell},
    sync::{Arc, Weak},
};

use crate::{
    declare::{self, Inputs},
    design::Design,
    error::{SCRIPT, ScriptError},
    shown::facts::Tallies,
    vm::{Vm, compile::Code},
};

/// What the VMs that a thread keeps may use together, before the least recently used are dropped.
const KEPT_BYTES: usize = 64 << 20;

thread_local! {
    /// The most recently used is last. One that is in use is not here, so a panic drops it.
    static VMS: RefCell<Vec<(Weak<Program>, Box<Vm>)>> = const { RefCell::new(Vec::new()) };
    static TICKS: Cell<u64> = const { Cell::new(0) };
}

/// The ticks of all that scripts have done on this thread.
pub fn ticks_of_thread() -> u64 {
    TICKS.get()
}

pub struct Program {
    pub design: Design,
    pub tallies: Tallies,
    code: Code,
    inputs: Inputs,
}

impl Program {
    pub fn load(code: Code, inputs: Inputs) -> Result<Arc<Self>, ScriptError> {
        let (vm, design) = declare::load(&code, inputs.clone())?;
        let program = Arc::new(Self { tallies: Tallies::of(&design), design, code, inputs });
        make_room();
        program.keep(Box::new(vm));
        Ok(program)
    }

    /// Does some work with this thread's VM, on one budget.
    #[inline]
    pub fn with_vm<T>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Vm) -> Result<T, ScriptError>,
    ) -> Result<T, ScriptError> {
        let kept = VMS.with_borrow_mut(|vms| {
            let index =
                vms.iter().rposition(|(program, _)| program.as_ptr() == Arc::as_ptr(self))?;
            Some(vms.remove(index))
        });
        let (program, mut vm) = match kept {
            Some(kept) => kept,
            None => (Arc::downgrade(self), self.new_vm()?),
        };
        vm.begin();
        let result = work(&mut vm);
        TICKS.set(TICKS.get() + u64::from(vm.ticks()));
        if !vm.is_spoilt() {
            VMS.with_borrow_mut(|vms| vms.push((program, vm)));
        }
        result
    }

    #[cold]
    fn new_vm(&self) -> Result<Box<Vm>, ScriptError> {
        make_room();
        let (vm, design) = declare::load(&self.code, self.inputs.clone())?;
        if design != self.design {
            return Err(ScriptError::new(format!(
                "{SCRIPT}: it declares another game each time that it is run"
            ))
            .into_limit());
        }
        Ok(Box::new(vm))
    }

    fn keep(self: &Arc<Self>, vm: Box<Vm>) {
        VMS.with_borrow_mut(|vms| vms.push((Arc::downgrade(self), vm)));
    }
}

fn make_room() {
    VMS.with_borrow_mut(|vms| {
        vms.retain(|(program, _)| program.strong_count() > 0);
        let mut bytes = 0;
        let fitting = vms.iter().rev().take_while(|(_, vm)| {
            bytes += vm.used_memory();
            bytes <= KEPT_BYTES
        });
        let excess = vms.len() - fitting.count();
        vms.drain(..excess);
    });
}
