//! The structs and tables that cross, as the compiler laid them out.

use std::collections::BTreeMap;

use abi_stable::type_layout::{TLData, TLField, TLFunction, TLPrimitive, TypeLayout};

use crate::outline::Section;

/// A section for each of this package's types that `root` reaches, and one that names the other packages.
pub fn outline(root: &'static TypeLayout) -> Vec<Section> {
    let mut walk = Walk::default();
    walk.name(root);
    walk.sections.into_iter().collect()
}

#[derive(Default)]
struct Walk {
    sections: BTreeMap<String, Vec<String>>,
}

impl Walk {
    /// How a signature spells the type. Whatever it is made of is noted on the way.
    fn name(&mut self, layout: &'static TypeLayout) -> String {
        if layout.package() == env!("CARGO_PKG_NAME") {
            self.own(layout)
        } else {
            self.foreign(layout)
        }
    }

    fn own(&mut self, layout: &'static TypeLayout) -> String {
        let name = layout.name().trim_end_matches("_Prefix");
        let (heading, fields) = match layout.data() {
            TLData::PrefixType(table) => (
                format!("table {name}, of which {} must be there", table.first_suffix_field),
                table.fields,
            ),
            TLData::Struct { fields } => {
                (format!("struct {name}, repr({:?})", layout.repr_attr()), fields)
            }
            _ => panic!("{name} is neither a struct nor a table; an enum crosses as its code"),
        };
        let lines = fields.iter().map(|field| self.field(field)).collect();
        self.sections.insert(heading, lines);
        name.into()
    }

    /// Its insides are fixed by its package's version, so only its arguments are spelt out.
    fn foreign(&mut self, layout: &'static TypeLayout) -> String {
        let name = layout.name();
        if layout.package() != "std" {
            let version = format!("version = {}", layout.package_version());
            self.sections.insert(format!("package {}", layout.package()), vec![version]);
        }
        let fields = || layout.get_fields().unwrap().iter().map(|field| field.layout());
        let pointee =
            |pointer: &'static TypeLayout| pointer.phantom_fields().get(0).unwrap().layout();
        let arguments: Vec<_> = match (name, layout.data()) {
            (_, TLData::Primitive(TLPrimitive::Array)) => {
                let element = pointee(layout);
                return format!("[{}; {}]", self.name(element), layout.size() / element.size());
            }
            (_, TLData::Primitive(TLPrimitive::MutPtr)) => {
                return format!("*mut {}", self.name(pointee(layout)));
            }
            (_, TLData::Primitive(_)) if layout.phantom_fields().is_empty() => return name.into(),
            ("()" | "f32" | "RStr" | "RString", _) => return name.into(),
            ("ROption" | "RResult" | "Tuple2", _) => fields().collect(),
            ("PrefixRef", _) => vec![pointee(layout)],
            ("RSlice" | "RSliceMut" | "RVec", _) => {
                let mut pointer = layout;
                while let Some(fields) = pointer.get_fields() {
                    pointer = fields.get(0).unwrap().layout();
                }
                vec![pointee(pointer)]
            }
            _ => panic!("say here how to find the arguments of {name}"),
        };
        let arguments: Vec<_> = arguments.into_iter().map(|argument| self.name(argument)).collect();
        format!("{name}<{}>", arguments.join(", "))
    }

    fn field(&mut self, field: TLField) -> String {
        match field.function_range().iter().next() {
            Some(function) if field.is_function() => self.function(function),
            Some(_) => panic!("`{}` has a function inside another type", field.name()),
            None => format!("{}: {}", field.name(), self.name(field.layout())),
        }
    }

    fn function(&mut self, function: TLFunction) -> String {
        let names = function.param_names.as_str().split_terminator(',');
        assert_eq!(names.clone().count(), function.param_type_layouts.len(), "{}", function.name);
        let parameters: Vec<_> = names
            .zip(function.param_type_layouts.iter())
            .map(|(name, layout)| format!("{name}: {}", self.name(layout())))
            .collect();
        let result =
            function.return_type_layout().map(|layout| format!(" -> {}", self.name(layout())));
        format!("{}({}){}", function.name, parameters.join(", "), result.unwrap_or_default())
    }
}

#[expect(unsafe_code, dead_code, reason = "the accessors that are derived for a table")]
mod tests {
    use abi_stable::StableAbi;
    use abi_stable::std_types::{ROption, RResult, RSlice, RString, RVec, Tuple2};

    use crate::outline::Outline;

    #[repr(C)]
    #[derive(StableAbi)]
    #[sabi(kind(Prefix(prefix_ref = TableRef)))]
    struct Table {
        #[sabi(last_prefix_field)]
        first: extern "C" fn(),
        find: extern "C" fn(at: *mut (), among: RSlice<'_, Inner>) -> RResult<RVec<Id>, RString>,
    }

    #[repr(C)]
    #[derive(StableAbi)]
    struct Inner {
        memory: [i32; 4],
        pair: ROption<Tuple2<bool, f32>>,
    }

    #[repr(transparent)]
    #[derive(StableAbi)]
    struct Id(u64);

    #[test]
    fn every_part_of_a_signature_shows_however_deep_it_lies() {
        let expected = "\
package abi_stable
    version = 0.11.3

struct Id, repr(Transparent)
    field_0: u64

struct Inner, repr(C)
    memory: [i32; 4]
    pair: ROption<Tuple2<bool, f32>>

table Table, of which 1 must be there
    first()
    find(at: *mut (), among: RSlice<Inner>) -> RResult<RVec<Id>, RString>
";
        assert_eq!(Outline::from_iter(super::outline(TableRef::LAYOUT)).to_string(), expected);
    }
}
