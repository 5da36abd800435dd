"""A database's tables, joined by their keys."""

import pytest

from macgraph.graph.summary import summarise
from tests.formats.samples import edges_of, load, names_of, node, noted, refusal

SHOP = {
    "categories.csv": "categoryID,categoryName\n1,Drinks\n",
    "customers.csv": "customerID,companyName,contactName,region\nOTTER,Otter Foods,Ada,WA\n",
    "employees.csv": "employeeID,lastName,firstName,title,reportsTo\n"
    "1,Moss,Ben,Clerk,2.0\n2,Lee,Cy,Boss,NULL\n",
    "order-details.csv": "orderID,productID,unitPrice,quantity\n91,1,4.5,2\n92,2,3,1\n",
    "orders.csv": "orderID,customerID,employeeID,shipVia,shipName\n"
    "91,OTTER,1,1,A\n92,OTTER,2,1,B\n",
    "products.csv": "productID,productName,categoryID\n1,Tea,1\n2,Cake,\n",
    "regions.csv": "regionID,regionDescription\n1,East\n",
    "shippers.csv": "shipperID,companyName\n1,Swift\n",
}
PEOPLE = "id,name\n1,Ann\n2,Bo\n"
BOOKS = "id,title\n1,Emma\n2,Kim\n"


def pairs(graph, relation):
    return [edge[:2] for edge in edges_of(graph, relation)]


def test_tables_are_kinds_and_keys_are_relations():
    graph = load(SHOP)
    assert summarise(graph).relations == {
        **{"category": 1, "reports_to": 1},
        **dict.fromkeys(("order_details", "customer", "employee", "ship_via"), 2),
    }
    assert names_of(graph, "order") == ["91", "92"]
    assert names_of(graph, "region") == ["East"]
    assert pairs(graph, "reports_to") == [("Ben Moss", "Cy Lee")]
    assert pairs(graph, "ship_via") == [("91", "Swift"), ("92", "Swift")]
    assert pairs(graph, "order_details") == [("91", "Tea"), ("92", "Cake")]
    assert graph.edges["unit_price"].drop_nulls().to_list() == [4.5, 3.0]
    assert node(graph, "Otter Foods")["region"] == "WA"


def test_each_table_may_be_given_its_name_column():
    graph = load(SHOP, name_column="contactName,shipName")
    assert (names_of(graph, "customer"), names_of(graph, "order")) == (["Ada"], ["A", "B"])
    assert names_of(graph, "product") == ["Cake", "Tea"]
    assert "no column 'nom'" in refusal(SHOP, name_column="shipName,nom")


def test_neo4j_admins_groups_are_kinds_with_their_own_names():
    graph = load(
        {
            "a.csv": "id:ID(Product),productName\n1,Tea\n",
            "b.csv": "id:ID(Supplier-ID),companyName,contactName\n1,Otter Foods,Ada\n",
            "supplies.csv": ":START_ID(Supplier-ID),:END_ID(Product)\n1,1\n",
        }
    )
    assert summarise(graph).kinds == {"Product": 1, "Supplier": 1}
    assert pairs(graph, "supplies") == [("Otter Foods", "Tea")]


def test_one_table_may_refer_to_itself():
    graph = load({"employees.csv": "id,name,manager_id\n1,Ann,\n2,Bo,1\n"})
    assert pairs(graph, "manager") == [("Bo", "Ann")]


def test_a_column_that_is_distinct_by_chance_is_no_key():
    graph = load(
        {
            "departments.csv": "dept_no,dept_name\nd1,Sales\n",
            "employees.csv": "emp_no,first_name,last_name\n10,Ann,Lee\n",
            "dept_emp.csv": "emp_no,dept_no\n10,d1\n",
        }
    )
    assert pairs(graph, "dept_emp") == [("Ann Lee", "Sales")]


def test_the_keys_of_two_kinds_are_not_the_ends_of_one():
    assert "--source-column" in refusal({"a.csv": "orderID,productID\n1,2\n2,1\n"})
    assert len(load({"a.csv": "user_id,friend_id\n1,2\n2,3\n"}).edges) == 2


def test_a_row_with_three_keys_is_a_node():
    loans = "person_id,book_id,owner_id\n1,2,2\n"
    graph = load({"people.csv": PEOPLE, "books.csv": BOOKS, "loans.csv": loans})
    assert [pairs(graph, each) for each in ("book", "owner")] == [[("1", "Kim")], [("1", "Bo")]]


def test_numbers_that_only_fit_are_not_taken_for_keys():
    files = {"people.csv": PEOPLE, "books.csv": BOOKS, "loans.csv": "holder_id,book_id\n1,2\n"}
    assert "--references loans.holder_id=TABLE" in refusal(files)
    assert pairs(load(files, references="loans.holder_id=people"), "loans") == [("Ann", "Kim")]
    graph = load(files | {"loans.csv": "id,holder_id,book_id\n7,1,2\n"})
    assert noted(graph, "'holder_id' may hold the keys of")


@pytest.mark.parametrize(
    ("changes", "options", "words"),
    [
        ({"shippers.csv": "shipperID,name\n1,A\n1,B\n"}, {}, "row 3: an earlier row has the"),
        ({"categories.csv": "categoryID\n2\n"}, {}, "products.csv, row 2: '1' is in no row of"),
        ({}, {"references": "orders"}, "TABLE.COLUMN=TABLE"),
        ({}, {"references": "orders.shipVia=ships"}, "'ships', which is none of the tables"),
    ],
)
def test_a_mistake_is_named(changes, options, words):
    assert words in refusal(SHOP | changes, **options)
